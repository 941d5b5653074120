import { describeError } from './output';
import type { Settings } from './settings/schema';
import { shopUrl } from './settings/shop-settings';

export interface AdminRequest {
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Sent as JSON, or as it is when it is bytes. */
  body?: unknown;
  timeoutMs?: number;
}

/** The request was turned down, so it changed nothing. */
export class ShopRefusal extends Error {}

/** Calls the running shop as a team or as its operator, and reads the JSON answer. */
export async function callAdminApi<Answer>(
  settings: Settings,
  path: string,
  request: AdminRequest = {},
): Promise<Answer> {
  const response = await fetchAdminApi(settings, path, request);
  return (response.status === 204 ? undefined : await response.json()) as Answer;
}

/** The same call for an answer that is a stream. A refusal throws with the shop's reason. */
export async function fetchAdminApi(
  settings: Settings,
  path: string,
  { body, method = body === undefined ? 'GET' : 'POST', timeoutMs = 60_000 }: AdminRequest = {},
): Promise<Response> {
  const shop = shopUrl(settings);
  const headers = new Headers({ authorization: `Bearer ${tokenFor(settings)}` });
  const isBytes = body instanceof Uint8Array;
  if (body !== undefined) {
    headers.set('content-type', isBytes ? 'application/octet-stream' : 'application/json');
  }
  const response = await fetch(shop + path, {
    method,
    headers,
    body: isBytes ? new Uint8Array(body) : JSON.stringify(body),
    signal: AbortSignal.timeout(timeoutMs),
  }).catch((error: unknown) => {
    throw new Error(`The shop at ${shop} does not answer (${describeError(error)}).`);
  });
  if (response.ok) return response;

  const { status } = response;
  const problem = (await response.json().catch(() => ({}))) as { detail?: string };
  const detail = problem.detail ?? `The shop at ${shop} answered ${status}.`;
  if (status >= 500) throw new Error(detail);
  if (status !== 401) throw new ShopRefusal(detail);
  throw new ShopRefusal(
    settings.AERODECK_TOKEN
      ? `The shop at ${shop} refuses this AERODECK_TOKEN. ${detail}`
      : `The shop at ${shop} refuses this ADMIN_TOKEN.`,
  );
}

function tokenFor({ AERODECK_TOKEN, ADMIN_TOKEN, SHOP_URL }: Settings): string {
  if (!AERODECK_TOKEN) {
    if (ADMIN_TOKEN) return ADMIN_TOKEN;
    throw new ShopRefusal('Set ADMIN_TOKEN, or use the DATA_DIR of a running `aerodeck start`.');
  }
  if (!SHOP_URL) throw new ShopRefusal('Set SHOP_URL to the shop that AERODECK_TOKEN is for.');
  const { protocol, hostname } = new URL(SHOP_URL);
  if (protocol === 'https:' || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname)) {
    return AERODECK_TOKEN;
  }
  throw new ShopRefusal(`AERODECK_TOKEN is not sent to ${SHOP_URL} unencrypted. Use https.`);
}
