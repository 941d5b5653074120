import { readFile, rm, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname } from 'node:path';
import lockfile from 'proper-lockfile';

/** Takes the folder for this process, and returns the function that gives it back. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const ownerFile = `${folder}.owner`;
  // One at a time: of two who find a dead owner, the second would remove the first one's lock.
  const retries = { retries: 300, factor: 1, minTimeout: 50 };
  const endTurn = await lockfile.lock(ownerFile, { realpath: false, retries });
  return claim(folder, ownerFile).finally(endTurn);
}

async function claim(folder: string, ownerFile: string): Promise<() => Promise<void>> {
  const owner = await readFile(ownerFile, 'utf8').catch(() => '');
  const [pid = '', host, startTime] = owner.split(' ');
  // Of an owner on another host, only the age of the lock says whether it lives.
  if (host === hostname() && !(await isAlive(Number(pid), startTime))) {
    await rm(ownerFile, { force: true });
    await rm(`${folder}.lock`, { recursive: true, force: true });
  }
  try {
    // Creating a database blocks the process for many seconds, and must not look like a crash.
    const unlock = await lockfile.lock(folder, { realpath: false, stale: 90_000, update: 5000 });
    const { startTime: since = '' } = await statusOf(process.pid);
    await writeFile(ownerFile, `${process.pid} ${hostname()} ${since}`);
    return async () => {
      await rm(ownerFile, { force: true });
      await unlock();
    };
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ELOCKED') throw cause;
    const advice = 'Stop it, or set another DATA_DIR.';
    throw new Error(`${dirname(folder)} is in use by process ${pid}. ${advice}`, { cause });
  }
}

/** A killed process keeps its id until it is reaped, and a later process may get the same id. */
async function isAlive(pid: number, startTime: string | undefined): Promise<boolean> {
  try {
    process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
  const status = await statusOf(pid);
  return status.state !== 'Z' && (!startTime || startTime === status.startTime);
}

/** Only Linux tells. */
async function statusOf(pid: number): Promise<{ state?: string; startTime?: string }> {
  const stat = await readFile(`/proc/${pid}/stat`, 'utf8').catch(() => '');
  const fields = stat.replace(/.*\) /s, '').split(' ');
  return { state: fields[0], startTime: fields[19] };
}
