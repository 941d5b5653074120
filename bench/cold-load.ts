import type { Browser, Page } from '@playwright/test';
import { reportPath } from '../federation/src/format/report';

const slowConnection = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

/** Opens a page with an empty cache at 150 ms and 1.6 Mbit/s. */
export async function slowPage(browser: Browser, width = 1280, storageState?) {
  const viewport = { width, height: 900 };
  const page = await browser.newPage({ viewport, locale: 'en-GB', storageState });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', slowConnection);
  // The sign-in form and a customer's keys come after the page around them has set its mark.
  await page.addInitScript(`new MutationObserver((_, observer) => {
    if (!document.querySelector('input[type=password], [part~=licence-key]')) return;
    performance.mark('late-content');
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true })`);
  // The browser reports when it paints an element that is marked before then.
  await page.addInitScript(`new MutationObserver((_, observer) => {
    const amount = document.querySelector('[part=price-block] [part=price]')?.closest('p');
    if (!amount) return;
    amount.setAttribute('elementtiming', 'price');
    observer.disconnect();
    new PerformanceObserver((list) =>
      performance.mark('price', { startTime: list.getEntries()[0].renderTime }),
    ).observe({ type: 'element' });
  }).observe(document, { childList: true, subtree: true })`);
  return page;
}

export async function timeOf(page: Page, entry: string): Promise<number> {
  const time = await page.waitForFunction(
    (name) => performance.getEntriesByName(name)[0]?.startTime,
    entry,
    { polling: 250 },
  );
  return time.jsonValue();
}

/** What the page fetched before that moment: its scripts' size, and the longest chain of requests. */
export async function trafficBefore(page: Page, moment: number) {
  const entries = await page.evaluate(() =>
    performance.getEntriesByType('resource').map((entry) => entry.toJSON()),
  );
  const needed = entries.filter(
    ({ responseEnd, name }) => responseEnd <= moment && !name.endsWith(reportPath),
  );
  const depth = (entry) =>
    1 +
    Math.max(1, ...needed.filter(({ responseEnd }) => responseEnd < entry.startTime).map(depth));
  const scripts = needed.filter(({ name }) => name.endsWith('.js'));
  return {
    roundTrips: Math.max(1, ...needed.map(depth)),
    scriptBytes: scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  };
}

export function layoutShift(page: Page): Promise<number> {
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0);
  });
}

/** What a configurator has to request between Continue and the summary. */
export async function requestsOnContinue(page: Page): Promise<string[]> {
  // Once shown, the summary fetches the payment page when idle. Nobody waits for that.
  await page.evaluate(() => void (window.requestIdleCallback = () => 0));
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.getByRole('button', { name: 'Continue' }).click();
  await page.getByRole('button', { name: 'Add to cart' }).waitFor();
  return requests;
}
