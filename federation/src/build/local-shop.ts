import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { workspaceDir } from './project';

/**
 * Gives the address of the shop on a data folder, and runs `aerodeck start` in `home` if there is
 * none. This process and a shop that it started end together.
 */
export async function provideShop(home: string, dataDir: string): Promise<string> {
  let url = addressOf(dataDir);
  if (url) {
    onStop(() => process.exit());
    return url;
  }

  const command = path.join(workspaceDir, 'cli/bin/aerodeck.js');
  // A team's SHOP_URL names the shop that it releases to, and not this one.
  const env = { ...process.env, SHOP_URL: '' };
  const shop = spawn(process.execPath, [command, 'start'], { cwd: home, env, stdio: 'inherit' });
  shop.on('exit', (status) => process.exit(status ?? 1));
  process.on('exit', () => shop.kill());
  // The prompt comes back only once the shop has closed its database.
  onStop(() => shop.kill());
  while (!(url = addressOf(dataDir))) await sleep(200);
  return url;
}

function onStop(stop: () => void): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
}

function addressOf(dataDir: string): string | undefined {
  try {
    const text = readFileSync(path.join(dataDir, 'running.json'), 'utf8');
    const note = JSON.parse(text) as { pid: number; url: string };
    process.kill(note.pid, 0);
    return note.url;
  } catch {
    // Not there, half written, or left by a shop that was killed.
    return undefined;
  }
}
