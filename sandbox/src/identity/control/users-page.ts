import { html, type Html } from '../../pages/html';
import type { Page } from '../../pages/layout';
import { currentCode } from '../authenticator-app';
import type { Pool } from '../pool';
import { contacts, isVerified, type User, type UserStatus } from '../user';
import { actionsFor } from './actions';

const shown = 50;

const statusLabels: Record<UserStatus, string> = {
  UNCONFIRMED: 'Unconfirmed',
  CONFIRMED: 'Confirmed',
  FORCE_CHANGE_PASSWORD: 'New password forced',
  RESET_REQUIRED: 'Reset required',
  EXTERNAL_PROVIDER: 'Federated',
};

export function usersPage(pool: Pool, search = '', error?: string): Page {
  const wanted = search.trim().toLowerCase();
  const users = Object.values(pool.users)
    .filter((user) => nameOf(user).toLowerCase().includes(wanted))
    .reverse();
  return {
    title: 'Users',
    body: html`<div class="stack">
      ${error && html`<p class="notice error" role="alert">${error}</p>`}
      <p class="muted">
        Put a user into a state, then sign in at the shop. Codes sent by e-mail or text message
        arrive in the <a href="/inbox">inbox</a>.
      </p>
      <form method="post" action="/users" class="card row">
        <label>E-mail address <input name="email" type="email" required /></label>
        <label>Password <input name="password" minlength="10" required autocomplete="off" /></label>
        <button class="primary">Add user</button>
      </form>
      <form action="/users" class="row" role="search">
        <label>Find a user <input name="search" type="search" value="${search}" /></label>
        <button>Find</button>
      </form>
      ${users.length === 0 && html`<p class="muted">No users to show.</p>`}
      ${users.slice(0, shown).map(userCard)}
      ${users.length > shown && html`<p class="muted">The newest ${shown} of ${users.length}.</p>`}
    </div>`,
  };
}

function nameOf({ attributes, username }: User): string {
  return attributes.email ?? attributes.phone_number ?? username;
}

function userCard(user: User): Html {
  const { enabled, required, secret } = user.mfa;
  const badges = [
    statusLabels[user.status],
    user.provider,
    !user.enabled && 'Disabled',
    !contacts.some((contact) => isVerified(user, contact)) && 'Unverified',
    enabled.includes('SMS_MFA') && `Texted code to ${user.attributes.phone_number}`,
    enabled.includes('SOFTWARE_TOKEN_MFA') && 'Authenticator app',
    required && enabled.length === 0 && 'App set-up required',
  ];
  const appSecret = user.mfa.unverifiedSecret ?? secret;
  return html`<section class="card stack" aria-label="${nameOf(user)}">
    <div class="row">
      <strong>${nameOf(user)}</strong>
      ${badges.map((badge) => badge && html`<span class="badge">${badge}</span>`)}
    </div>
    ${
      appSecret &&
      html`<p>The app's code just now: <span class="code">${currentCode(appSecret)}</span></p>`
    }
    <form method="post" action="/users/actions" class="row">
      <input type="hidden" name="user" value="${user.username}" />
      <label>
        Action
        <select name="action">
          ${actionsFor(user).map(([name, { label }]) => html`<option value="${name}">${label}</option>`)}
        </select>
      </label>
      <button>Apply</button>
    </form>
  </section>`;
}
