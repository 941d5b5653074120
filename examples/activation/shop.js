import { save, state } from './state.js';
import { claimsOf } from './token.js';

/** The shop has said no. Any other failure means that the device is offline. */
export class Refusal extends Error {}

export async function call(path, fields, { shop, key } = state) {
  if (!shop || !key) throw new Error('This device knows no shop. Activate it online first.');
  const response = await fetch(new URL(path, shop), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ key, ...fields }),
    signal: AbortSignal.timeout(15_000),
  });
  if (response.ok) return response.status === 204 ? {} : response.json();

  const { code, detail = `The shop answered ${response.status}.` } = await response
    .json()
    .catch(() => ({}));
  const message = code ? `${detail} (${code})` : detail;
  if (response.status === 400) throw new Refusal(message);
  // Only these end the licence. Through an outage, the token that we have goes on working.
  if (!/^(unknown-key|licence-\w+|device-not-activated)$/.test(code)) throw new Error(message);
  // A device that was activated offline keeps its place when its seat gets a new key.
  const isKept = code === 'unknown-key' && claimsOf(state.token).offline;
  if (key === state.key && !isKept) save({ token: undefined });
  throw new Refusal(message);
}
