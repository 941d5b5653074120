import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { device, verify } from './activation.js';
import { save, state } from './state.js';
import { check, claimsOf } from './token.js';

export function writeRequest(key, file) {
  // Saved first, because the token is for this id and no other.
  save({ requestedKey: key });
  // A whole classroom writes to one stick, and its computers may share a name.
  const name = file ?? `request-${state.deviceId.slice(0, 8)}.json`;
  writeFileSync(name, `${JSON.stringify({ format: 1, key, ...device() }, null, 2)}\n`);
  console.log(`Wrote ${name}. Your school uploads it in its account, under Seats.`);
}

/** From a folder, it takes the token of this device that lasts longest. */
export function importToken(path, keysFile) {
  // A real program is built with these keys, and never takes them from beside the token.
  const publicKeys = keysFile ? JSON.parse(readText(keysFile)).keys : state.publicKeys;
  if (!Array.isArray(publicKeys)) throw new Error('Also name the file of the shop’s public keys.');
  const tokens = statSync(path).isDirectory() ? readOwnTokens(path) : [readText(path)];

  let [best, problem] = [undefined, new Error(`${path} has no token for this device.`)];
  for (const token of tokens) {
    try {
      const claims = check({ ...state, token, publicKeys });
      if (!best || claims.exp > best.exp) best = { ...claims, token };
    } catch (error) {
      problem = error;
    }
  }
  if (!best) throw problem;
  save({ shop: best.iss, key: state.requestedKey ?? state.key, token: best.token, publicKeys });
  verify();
}

function readOwnTokens(folder) {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.token'))
    .map((name) => readText(join(folder, name)))
    .filter((token) => claimsOf(token).deviceId === state.deviceId);
}

const readText = (file) => readFileSync(file, 'utf8').trim();
