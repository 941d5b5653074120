import { Refusal } from '../refusal';
import type { Services } from '../services';

/** Calls a route such as `GET /api/products`, as any other client of the shop would. */
export async function askShop(
  { shopUrl }: Services,
  route: string,
  { body, token }: { body?: object; token?: string } = {},
): Promise<unknown> {
  if (!shopUrl) throw new Refusal(409, 'no_shop', 'The sandbox was started without a shop.');
  const [method, path = ''] = route.split(' ');
  const isFile = body instanceof Uint8Array;
  const response = await fetch(new URL(path, shopUrl), {
    method,
    signal: AbortSignal.timeout(20_000),
    headers: {
      ...(body && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: isFile ? new Uint8Array(body) : JSON.stringify(body),
  }).catch(() => undefined);
  if (response?.ok) return response.json();
  const reason = response ? `answered ${response.status}` : 'did not answer';
  throw new Refusal(502, 'shop_unavailable', `The shop ${reason} at ${path}. Try again.`);
}
