import type { FastifyReply } from 'fastify';
import { html, type Html } from './html';

const sections = [
  ['/', 'Overview'],
  ['/inbox', 'Inbox'],
  ['/payments', 'Payments'],
  ['/users', 'Users'],
] as const;

export interface Page {
  title: string;
  body: Html;
  /** A script of the sandbox's own, by its path. */
  script?: string;
}

export function htmlDocument({ title, body, script }: Page): string {
  return html`<!doctype html>
    <html lang="en-GB">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="/sandbox.css" />
        ${script && html`<script src="${script}" defer></script>`}
      </head>
      <body>
        ${body}
      </body>
    </html>`.text;
}

/** Sends one of the sandbox's pages. Its title is also its heading. */
export function sendPage(reply: FastifyReply, page: Page): FastifyReply {
  const path = reply.request.url.split('?')[0];
  const links = sections.map(
    ([href, name]) =>
      html`<a href="${href}" aria-current="${href === path ? 'page' : 'false'}">${name}</a>`,
  );
  const body = html`<header class="masthead">
      <strong>Sandbox</strong>
      <nav aria-label="Sandbox">${links}</nav>
    </header>
    <main class="page">
      <h1>${page.title}</h1>
      ${page.body}
    </main>`;
  return reply
    .type('text/html; charset=utf-8')
    .header('cache-control', 'no-store')
    .header(
      'content-security-policy',
      "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    )
    .send(htmlDocument({ ...page, title: `${page.title} · Sandbox`, body }));
}
