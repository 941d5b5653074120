import type { BrowserContext } from '@playwright/test';

const isLoopback = (url: URL) => /(^|\.)localhost$|^127\.0\.0\.\d+$|^$/.test(url.hostname);

/** Collects console errors, uncaught errors, CSP violations and requests to other hosts. */
export async function watchForProblems(context: BrowserContext) {
  const problems: string[] = [];
  context.on('console', (message) => {
    if (message.type() === 'error') problems.push(`${message.text()} ${message.location().url}`);
  });
  context.on('weberror', (failure) => problems.push(`Uncaught ${failure.error()}`));
  // The browser resolves no other host. Routing them away instead would turn its cache off.
  context.on('request', (request) => {
    if (!isLoopback(new URL(request.url()))) problems.push(`Request to ${request.url()}`);
  });
  await context.addInitScript(() =>
    document.addEventListener('securitypolicyviolation', (event) =>
      console.error(`CSP violation: ${event.effectiveDirective} blocked ${event.blockedURI}`),
    ),
  );
  return problems;
}
