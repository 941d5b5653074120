import { mailFaults, paddleFaults } from '../faults';
import { day } from '../paddle/billing/clock';
import { webhookModes } from '../paddle/webhooks/webhooks';
import type { Services } from '../services';
import { html, type Html } from './html';
import { mailList } from './inbox-page';
import { action, card, formatTime } from './parts';
import { transactionTable } from './payments-page';

function modeSwitch(
  name: string,
  path: string,
  modes: readonly string[],
  current: string,
  service?: string,
): Html {
  const buttons = modes.map(
    (mode) =>
      html`<button name="mode" value="${mode}" aria-pressed="${String(mode === current)}">
        ${mode.replace('-', ' ')}
      </button>`,
  );
  return html`<form method="post" action="/control${path}">
    ${service && html`<input type="hidden" name="service" value="${service}" />`}
    <fieldset class="row modes">
      <legend>${name}</legend>
      ${buttons}
    </fieldset>
  </form>`;
}

function clockCard({ paddle }: Services): Html {
  const { clock } = paddle.billing;
  const days = Math.round(clock.lead() / day);
  return card(
    'Billing clock',
    html`<p>
        <strong>${formatTime(clock.now())}</strong>
        ${days > 0 && html`<span class="badge">${days} ${days === 1 ? 'day' : 'days'} ahead</span>`}
      </p>
      <p class="muted">Subscriptions renew and licences lapse as it moves. It cannot go back.</p>
      <form class="row" method="post" action="/control/clock">
        <label
          >Days <input name="advanceDays" type="number" min="1" max="3660" value="31" required
        /></label>
        <button>Move forward</button>
      </form>`,
  );
}

function consoleCard({ shopUrl, demoOwner }: Services): Html {
  const signIn = demoOwner.signIn();
  const content = signIn
    ? html`<p id="demo-owner">
          <a href="${new URL('/console', shopUrl).href}">Open the console</a> and sign in as
          <code>${signIn.email}</code> with the password <code>${signIn.password}</code>
        </p>
        <p class="muted">Search it for tanaka@gmail.com, or for the school Northfield.</p>
        ${action('Restore the demo owner', '/demo-owner')}`
    : html`<p class="muted">
          Fills the staff’s console with a past year of sales, then shows how to sign in. It takes
          up to a minute, and leaves your own purchases as they are.
        </p>
        ${action('Make a demo owner and a year of sales', '/demo-owner')}`;
  return card('Demo owner', content);
}

export function overviewPage(services: Services): Html {
  const { shopUrl, inbox, faults, paddle } = services;
  const mail = html`${mailList(inbox.list(), 3, shopUrl, 3)}
    <p><a href="/inbox">All mail</a></p>`;
  const demo = html`<p class="muted">
      Adds small sample builds, buys a Suite and five trainer seats, then shows an address and a
      password to sign in with.
    </p>
    ${action('Make a demo customer', '/demo-customer')}
    <p><a href="/users">All users</a></p>`;
  const trouble = [
    modeSwitch('Webhooks', '/webhooks', webhookModes, paddle.webhooks.mode()),
    modeSwitch("Paddle's API", '/faults', paddleFaults, faults.paddle.mode, 'paddle'),
    modeSwitch('Mail server', '/faults', mailFaults, faults.mail.mode, 'mail'),
  ];
  const payments = html`${transactionTable(paddle, 5)}
    <p><a href="/payments">All payments, subscriptions and webhooks</a></p>`;
  return html`<p class="muted">
      Stand-ins for sign-in, payments and mail. No money moves and no mail leaves this computer.
      ${shopUrl && html`<a href="${shopUrl}">Open the shop</a>`}
    </p>
    <div class="columns">
      ${card('Latest mail', mail)}
      <div class="stack">
        ${card('Demo customer', demo)} ${consoleCard(services)} ${clockCard(services)}
        ${card('Make trouble', trouble)}
      </div>
    </div>
    ${card('Latest payments', payments)}`;
}
