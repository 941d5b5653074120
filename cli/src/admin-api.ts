import { describeError } from './output';
import type { Settings } from './settings/schema';
import { shopUrl } from './settings/shop-settings';

export interface AdminRequest {
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Sent as JSON, or as it is when it is bytes. */
  body?: unknown;
  timeoutMs?: number;
}

/** Calls the running shop as its operator, and reads the JSON answer. */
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
  if (!settings.ADMIN_TOKEN) {
    throw new Error('Set ADMIN_TOKEN, or use the DATA_DIR of a running `aerodeck start`.');
  }
  const shop = shopUrl(settings);
  const headers = new Headers({ authorization: `Bearer ${settings.ADMIN_TOKEN}` });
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

  if (response.status === 401) throw new Error(`The shop at ${shop} refuses this ADMIN_TOKEN.`);
  const problem = (await response.json().catch(() => ({}))) as { detail?: string };
  throw new Error(problem.detail ?? `The shop at ${shop} answered ${response.status}.`);
}
