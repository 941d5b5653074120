import { html, type Content, type Html } from './html';

const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
const times = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short', timeZone: 'UTC' });

export function formatDate(date: string | Date): string {
  return dates.format(new Date(date));
}

export function formatTime(date: string | Date): string {
  return `${formatDate(date)}, ${times.format(new Date(date))} UTC`;
}

export function table(name: string, headings: string[], rows: Content[][]): Html {
  if (rows.length === 0) return html`<p class="muted">None yet.</p>`;
  return html`<div class="scroll" role="group" aria-label="${name}" tabindex="0">
    <table>
      <thead>
        <tr>
          ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (cells) =>
            html`<tr>
              ${cells.map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

export function card(heading: string, content: Content): Html {
  return html`<section class="card stack">
    <h2>${heading}</h2>
    ${content}
  </section>`;
}

/** One of Paddle's status words, in plain English. */
export function badge(status: string): Html {
  const words = status.replaceAll('_', ' ').replace('canceled', 'cancelled');
  return html`<span class="badge ${status}">${words}</span>`;
}

/** A button that posts to a control route. */
export function action(label: string, path: string, fields: Record<string, string> = {}): Html {
  const inputs = Object.entries(fields).map(
    ([name, value]) => html`<input type="hidden" name="${name}" value="${value}" />`,
  );
  return html`<form method="post" action="/control${path}">
    ${inputs}<button>${label}</button>
  </form>`;
}
