import type { AccountGateway } from '../../vendors/paddle/account-gateway';
import { PaddleRefusal } from '../../vendors/paddle/errors';

/** Something in Paddle's dashboard that is not as the shop needs it. */
export interface Flaw {
  detail: string;
  fix: string;
  /** Sales go on all the same. */
  isMinor?: boolean;
}

interface Checkout {
  shopUrl: string;
  clientToken: string;
  isLive: boolean;
}

/** The shop sells without the permissions for these readings, so their lack is minor. */
async function reading(
  what: string,
  permission: string,
  look: () => Promise<Flaw[]>,
): Promise<Flaw[]> {
  try {
    return await look();
  } catch (error) {
    if (!(error instanceof PaddleRefusal) || error.code !== 'forbidden') throw error;
    const fix = `Give the key ${permission}.`;
    return [{ detail: `The API key may not read ${what}.`, fix, isMinor: true }];
  }
}

export async function checkCheckout(account: AccountGateway, shop: Checkout): Promise<Flaw[]> {
  const found = await Promise.all([
    reading('the default payment link', 'checkout_settings.read', async () =>
      judgeLink(await account.paymentLink(), `${shop.shopUrl}/pay`),
    ),
    // Paddle's own sandbox opens a checkout on any site.
    reading('the approved websites', 'checkout_domain.read', async () =>
      shop.isLive ? judgeDomain(await account.domains(), new URL(shop.shopUrl).hostname) : [],
    ),
    reading('the client-side tokens', 'client_token.read', async () => {
      if ((await account.activeClientTokens()).includes(shop.clientToken)) return [];
      const detail =
        'PADDLE_CLIENT_TOKEN is no active token of this account, so no checkout opens.';
      return [{ detail, fix: 'Copy a client-side token from Paddle’s dashboard.' }];
    }),
    reading('checkout recovery', 'checkout_settings.read', async () => {
      const percent = await account.recoveryDiscount();
      const detail = `Checkout recovery offers ${percent}% off. An order paid with that is held.`;
      return percent ? [{ detail, fix: 'Remove the discount from checkout recovery.' }] : [];
    }),
    reading('currency conversion', 'currency_conversion.read', async () => {
      const codes = (await account.convertedCurrencies()).filter((code) => code !== 'EUR');
      const detail = `Paddle converts prices to ${codes.join(', ')}. An order not paid in euros is held.`;
      return codes.length > 0 ? [{ detail, fix: 'Turn automatic currency conversion off.' }] : [];
    }),
  ]);
  return found.flat();
}

function judgeLink(link: string | null, payUrl: string): Flaw[] {
  if (link?.replace(/\/$/, '') === payUrl) return [];
  const detail = link
    ? `The default payment link is ${link}, so Paddle’s mail leads there.`
    : 'There is no default payment link, so Paddle refuses every order.';
  return [{ detail, fix: `Set the default payment link to ${payUrl}.`, isMinor: link !== null }];
}

function judgeDomain(domains: { domain: string; status: string }[], host: string): Flaw[] {
  const named = domains.filter(({ domain }) => [domain, `www.${domain}`].includes(host));
  if (named.some(({ status }) => status === 'approved')) return [];
  const state = named[0]?.status.replaceAll('_', ' ') ?? 'not submitted';
  const detail = `Paddle has not approved ${host} (${state}), so no checkout opens there.`;
  return [{ detail, fix: 'Have it approved under Website approval. A subdomain needs its own.' }];
}

export function checkWebhook(
  account: AccountGateway,
  shop: { shopUrl: string; secrets: string[]; eventTypes: readonly string[] },
): Promise<Flaw[]> {
  const url = `${shop.shopUrl}/api/webhooks/paddle`;
  return reading('the notification destinations', 'notification_setting.read', async () => {
    const active = (await account.destinations()).filter(
      (one) => one.destination === url && one.active && one.traffic_source !== 'simulation',
    );
    if (active.length === 0) {
      const detail = `No active notification destination sends real events to ${url}.`;
      return [{ detail, fix: 'Add one in Paddle’s dashboard, or switch it on.' }];
    }
    const trusted = active.filter((one) => shop.secrets.includes(one.endpoint_secret_key));
    if (trusted.length === 0) {
      const detail = 'The destination signs with another secret, so the shop refuses its events.';
      return [{ detail, fix: 'Copy its secret key to PADDLE_WEBHOOK_SECRETS.' }];
    }
    const sent = trusted.flatMap((one) => one.subscribed_events.map(({ name }) => name));
    const missing = shop.eventTypes.filter((type) => !sent.includes(type));
    const detail = `The destination does not get ${missing.join(', ')}.`;
    return missing.length > 0 ? [{ detail, fix: 'Subscribe it to these events.' }] : [];
  });
}
