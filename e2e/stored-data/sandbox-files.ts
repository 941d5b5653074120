// Changes to a stopped sandbox that its control routes do not offer.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** The shop reads this clock, so no order lapses and no renewal falls due as a fixture ages. */
export function setClock(dataDir: string, time: string) {
  const change = [['clock', { id: 'clock', lead: Date.parse(time) - Date.now() }]];
  appendFileSync(path.join(dataDir, 'sandbox/paddle.jsonl'), `${JSON.stringify(change)}\n`);
}

/** The user stays the same, and their next token has the new address. */
export function changeAddress(dataDir: string, from: string, to: string) {
  const file = path.join(dataDir, 'sandbox/user-pool.json');
  writeFileSync(file, readFileSync(file, 'utf8').replaceAll(`"${from}"`, `"${to}"`));
}
