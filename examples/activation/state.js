import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const file = 'licence.json';

// A real program derives its id from the machine, so that a copy of the file is of no use.
export const state = existsSync(file)
  ? JSON.parse(readFileSync(file, 'utf8'))
  : { deviceId: randomUUID() };

export function save(changes) {
  writeFileSync(file, JSON.stringify(Object.assign(state, changes), null, 2), { mode: 0o600 });
}
