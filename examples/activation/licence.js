// A licence client with no dependencies. docs/licensing.md describes the protocol.
import { activate, deactivate, refresh, verify } from './activation.js';
import { use } from './hours.js';
import { importToken, writeRequest } from './offline.js';
import { download, updates } from './updates.js';

const commands = {
  activate: [activate, '<shop address> <key>'],
  verify: [verify, ''],
  refresh: [refresh, ''],
  deactivate: [deactivate, ''],
  updates: [updates, ''],
  download: [download, '<file>'],
  request: [writeRequest, '<key> [file]'],
  import: [importToken, '<token file or folder> [public keys file]'],
  use: [use, '[minutes]'],
};

const lines = Object.entries(commands).map(([name, [, takes]]) =>
  `node licence.js ${name} ${takes}`.trim(),
);
const usage = `Usage: ${lines.join('\n       ')}`;

const [name, ...args] = process.argv.slice(2);
try {
  if (!Object.hasOwn(commands, name)) throw new Error(usage);
  const [run, takes] = commands[name];
  if (args.length < takes.split('<').length - 1) throw new Error(usage);
  await run(...args);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
