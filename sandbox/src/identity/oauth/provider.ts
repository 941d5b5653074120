import { createHash } from 'node:crypto';
import { html } from '../../pages/html';
import type { Page } from '../../pages/layout';
import { setContact } from '../attributes';
import type { Pool } from '../pool';
import type { User } from '../user';
import { addUser, findUser } from '../users';

export const providers = ['LoginWithAmazon', 'SignInWithApple', 'Facebook', 'Google'] as const;

type Provider = (typeof providers)[number];

export function providerPage(provider: Provider, cancelUrl: string): Page {
  const name = provider.replace(/^\w+With/, '');
  return {
    title: `Sign in with ${name}`,
    body: html`<form method="post" class="card stack">
      <p class="muted">This page stands in for ${name}. Any address signs in.</p>
      <label>E-mail address <input name="email" type="email" required autofocus /></label>
      <label><input name="verified" type="checkbox" checked /> ${name} has verified it</label>
      <div class="row">
        <button class="primary">Continue</button>
        <a href="${cancelUrl}">Cancel</a>
      </div>
    </form>`,
  };
}

/** As in Cognito, this is a user of its own, even where the address also has a password. */
export function federatedUser(
  pool: Pool,
  provider: Provider,
  email: string,
  verified: boolean,
): User {
  const id = createHash('sha256').update(email.toLowerCase()).digest('hex').slice(0, 20);
  const username = `${provider}_${id}`;
  const user = findUser(pool, username) ?? addUser(pool, 'EXTERNAL_PROVIDER', username);
  user.provider = provider;
  setContact(user, 'email', email, verified);
  return user;
}
