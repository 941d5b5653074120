import { hostname } from 'node:os';
import { call } from './shop.js';
import { save, state } from './state.js';
import { check } from './token.js';

export const device = () => ({ deviceId: state.deviceId, deviceName: hostname() });

export async function activate(shop, key) {
  // Saved first, so that a lost answer does not spend a second place on the same computer.
  save({});
  const { token } = await call('/api/activations', device(), { shop, key });
  // A real program is built with these keys. Kept in a file, they could be swapped for others.
  const { keys } = await (await fetch(new URL('/.well-known/jwks.json', shop))).json();
  save({ shop, key, token, publicKeys: keys });
  verify();
}

export function verify() {
  console.log(JSON.stringify(check(state), null, 2));
}

export async function refresh() {
  const { token } = await call('/api/activations/refresh', device());
  check({ ...state, token });
  save({ token });
  verify();
}

export async function deactivate() {
  await call('/api/activations/deactivate', device());
  save({ token: undefined });
  console.log('This device is no longer activated.');
}
