// A licence client with no dependencies. docs/licensing.md describes the protocol.
import { createPublicKey, randomUUID, verify } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';

const usage = `Usage: node licence.js activate <shop address> <key>
       node licence.js verify | refresh | deactivate`;
const file = 'licence.json';

// A real program derives its id from the machine, so that a copy of the file is of no use.
const state = existsSync(file)
  ? JSON.parse(readFileSync(file, 'utf8'))
  : { deviceId: randomUUID() };

function save(changes) {
  writeFileSync(file, JSON.stringify(Object.assign(state, changes), null, 2), { mode: 0o600 });
}

async function call(path, { shop, key } = state) {
  if (!shop || !key) throw new Error(usage);
  const response = await fetch(new URL(path, shop), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ key, deviceId: state.deviceId, deviceName: hostname() }),
    signal: AbortSignal.timeout(15_000),
  });
  if (response.ok) return response.status === 204 ? {} : response.json();

  const { code, detail = `The shop answered ${response.status}.` } = await response
    .json()
    .catch(() => ({}));
  // Only a refusal ends the licence. Through an outage, the token that we have goes on working.
  const isRefusal = /^(unknown-key|licence-\w+|device-not-activated)$/.test(code);
  if (isRefusal && key === state.key) save({ token: undefined });
  throw new Error(code ? `${detail} (${code})` : detail);
}

/** Needs no network. */
function check({ token, publicKeys, deviceId }) {
  if (!token) throw new Error('This device is not activated.');
  const [header, payload, signature] = token.split('.');
  const decode = (part) => JSON.parse(Buffer.from(part, 'base64url').toString());
  const { alg, kid } = decode(header);
  const jwk = publicKeys.find((key) => key.kid === kid);
  const isSigned =
    alg === 'EdDSA' &&
    jwk &&
    verify(
      null,
      Buffer.from(`${header}.${payload}`),
      createPublicKey({ key: jwk, format: 'jwk' }),
      Buffer.from(signature, 'base64url'),
    );
  if (!isSigned) throw new Error('The token was not signed by the shop.');

  const claims = decode(payload);
  if (claims.deviceId !== deviceId) throw new Error('The token is for another device.');
  if (Date.now() / 1000 >= claims.exp) throw new Error('The token has run out. Refresh it.');
  return claims;
}

const commands = {
  async activate(shop, key) {
    // Saved first, so that a lost answer does not spend a second place on the same computer.
    save({});
    const { token } = await call('/api/activations', { shop, key });
    // A real program is built with these keys. Kept in a file, they could be swapped for others.
    const { keys } = await (await fetch(new URL('/.well-known/jwks.json', shop))).json();
    save({ shop, key, token, publicKeys: keys });
    commands.verify();
  },
  verify() {
    console.log(JSON.stringify(check(state), null, 2));
  },
  async refresh() {
    const { token } = await call('/api/activations/refresh');
    check({ ...state, token });
    save({ token });
    commands.verify();
  },
  async deactivate() {
    await call('/api/activations/deactivate');
    save({ token: undefined });
    console.log('This device is no longer activated.');
  },
};

const [name, ...args] = process.argv.slice(2);
try {
  if (!Object.hasOwn(commands, name)) throw new Error(usage);
  await commands[name](...args);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
