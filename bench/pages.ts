import { chromium, type Browser } from '@playwright/test';
import playwright from '../playwright.config';
import { signIn } from '../e2e/support/pages';
import type { ShopClient } from '../e2e/support/shop-client';
import { layoutShift, requestsOnContinue, slowPage, timeOf, trafficBefore } from './cold-load';
import { startFloor, startTwin } from './contenders';
import { median } from './median';

export const trainer = '/buy-fms-trainer/B738';
export const suite = '/buy-aerodeck-suite';
export const signInPage = '/sign-in';
export const licences = '/licenses';
const pages = ['/', trainer, suite, signInPage, licences];
const rounds = 9;

/** The browser's storage of a customer who has bought a Suite and signed in. */
async function signInCustomer(browser: Browser, shop: ShopClient) {
  const user = await shop.createUser();
  await shop.buy(user.email, [{ product: 'b737-nc-suite', quantity: 1 }]);
  const page = await browser.newPage({ locale: 'en-GB' });
  await page.goto(shop.url + signInPage);
  await signIn(page, user);
  const { origins } = await page.context().storageState();
  await page.close();
  return origins[0].localStorage;
}

async function loadOnce(
  browser: Browser,
  origin: string,
  route: string,
  { isStatic, localStorage },
) {
  const page = await slowPage(browser, 1280, { cookies: [], origins: [{ origin, localStorage }] });
  // From a blank tab, only a site with an opener policy would have to wait for a new process.
  await page.goto(`${origin}/healthz`);
  await page.goto(origin + route, { waitUntil: 'commit' });
  const visible = await timeOf(page, 'first-contentful-paint');
  const price = route === suite ? await timeOf(page, 'price') : 0;
  const interactive = isStatic
    ? 0
    : await timeOf(
        page,
        [signInPage, licences].includes(route) ? 'late-content' : 'aerodeck:interactive',
      );
  const traffic = await trafficBefore(page, interactive);
  await page.close();
  return { visible, price, interactive, ...traffic };
}

/** Loads the contenders in turn, so that a busy moment costs each of them alike. */
async function compare(
  browser: Browser,
  origins: Record<string, string>,
  route: string,
  localStorage,
) {
  const runs = Object.fromEntries(Object.keys(origins).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, origin] of Object.entries(origins)) {
      runs[name].push(
        await loadOnce(browser, origin, route, { isStatic: name === 'floor', localStorage }),
      );
    }
  }
  const medians = (loads) =>
    Object.fromEntries(
      Object.keys(loads[0]).map((key) => [key, median(loads.map((load) => load[key]))]),
    );
  return Object.fromEntries(Object.entries(runs).map(([name, loads]) => [name, medians(loads)]));
}

async function worstLayoutShift(browser: Browser, shopUrl: string) {
  const sitemap = await (await fetch(`${shopUrl}/sitemap.xml`)).text();
  const listed = [...sitemap.matchAll(/<loc>(.*?)</g)].map(([, url]) => new URL(url).pathname);
  const routes = [...listed, '/cart', '/sign-in', '/my', '/extend-support-subscription'];
  const shifts = [];
  for (const route of routes) {
    const measure = async (width: number) => {
      const page = await slowPage(browser, width);
      await page.goto(shopUrl + route, { waitUntil: 'networkidle' });
      await timeOf(page, 'aerodeck:interactive');
      shifts.push({ where: `${route} at ${width} px`, value: await layoutShift(page) });
      await page.close();
    };
    await Promise.all([360, 1280].map(measure));
  }
  return shifts.toSorted((a, b) => b.value - a.value)[0];
}

async function countRequestsAfterIdle(browser: Browser, shopUrl: string) {
  const page = await slowPage(browser);
  await page.goto(`${shopUrl}${trainer}?platform=ios&licence=personal&subscription=annual`, {
    waitUntil: 'networkidle',
  });
  const requests = await requestsOnContinue(page);
  await page.close();
  return requests.length;
}

export async function measurePages(shop: ShopClient) {
  const shopUrl = shop.url.replace('localhost', '127.0.0.1');
  const [twin, floor] = [await startTwin(shopUrl, pages), await startFloor(shopUrl, pages)];
  const browser = await chromium.launch(playwright.use.launchOptions);
  try {
    const customer = await signInCustomer(browser, shop);
    const loads = {};
    for (const route of pages)
      loads[route] = await compare(
        browser,
        { twin: twin.url, shop: shopUrl, floor: floor.url },
        route,
        route === licences ? customer : [],
      );
    return {
      loads,
      shift: await worstLayoutShift(browser, shopUrl),
      requests: await countRequestsAfterIdle(browser, shopUrl),
    };
  } finally {
    await Promise.all([browser.close(), twin.close(), floor.close()]);
  }
}
