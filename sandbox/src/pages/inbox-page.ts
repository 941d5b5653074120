import type { ReceivedMail } from '../mail/inbox';
import { html, type Html } from './html';
import { formatTime } from './parts';

/** The text as text, with links only to the shop. */
function linked(text: string, shopUrl: string | undefined): Html[] {
  const shop = shopUrl && `${new URL(shopUrl).origin}/`;
  return text
    .split(/(https?:\/\/[^\s<>"]*[^\s<>".,)])/)
    .map((part) =>
      shop && part.startsWith(shop) ? html`<a href="${part}">${part}</a>` : html`${part}`,
    );
}

function message(mail: ReceivedMail, shopUrl: string | undefined, level: 2 | 3): Html {
  const mentionsCode = /\bcode\b/i.test(`${mail.subject} ${mail.text}`);
  const code = mentionsCode && /(?<![\w-])\d{6}(?![\w@-])/.exec(mail.text)?.[0];
  return html`<article class="mail stack">
    <div>
      <p class="subject" role="heading" aria-level="${level}">${mail.subject || 'No subject'}</p>
      <p class="muted">
        To ${mail.to} ·
        ${formatTime(mail.receivedAt)}${mail.html && html` · <a href="/inbox/${mail.id}">As HTML</a>`}
      </p>
    </div>
    ${code && html`<p class="code">${code}</p>`}
    <pre>${linked(mail.text.trim(), shopUrl)}</pre>
  </article>`;
}

/** The newest mails, first. The page's script swaps it for a later one when `data-live` changes. */
export function mailList(
  mails: ReceivedMail[],
  limit: number,
  shopUrl: string | undefined,
  level: 2 | 3,
): Html {
  const shown = mails.slice(-limit).reverse();
  return html`<div class="stack" data-live="${mails.length}">
    ${mails.length === 0 && html`<p class="muted">No mail yet. Sign-up codes and licence keys appear here as they are sent.</p>`}
    ${shown.map((mail) => message(mail, shopUrl, level))}
    ${mails.length > limit && html`<p class="muted">The newest ${limit} of ${mails.length}.</p>`}
  </div>`;
}

export function inboxPage(mails: ReceivedMail[], to: string, shopUrl: string | undefined): Html {
  return html`<form class="row" role="search" action="/inbox">
      <label>Sent to <input name="to" value="${to}" placeholder="Anyone" /></label>
      <button>Filter</button>
    </form>
    <div class="card">${mailList(mails, 100, shopUrl, 2)}</div>`;
}
