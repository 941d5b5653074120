import { existsSync, readFileSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname } from 'node:path';
import lockfile from 'proper-lockfile';

/** Takes the folder for this process, and returns the function that gives it back. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const ownerFile = `${folder}.owner`;
  const [pid = '', host, startTime] = (await readFile(ownerFile, 'utf8').catch(() => '')).split(
    ' ',
  );
  // Of an owner on another host, only the age of the lock says whether it lives.
  if (host === hostname() && !isAlive(Number(pid), startTime)) {
    await rm(ownerFile, { force: true });
    await rm(`${folder}.lock`, { recursive: true, force: true });
  }
  try {
    // Creating a database blocks the process for many seconds, and must not look like a crash.
    const unlock = await lockfile.lock(folder, { realpath: false, stale: 90_000, update: 5000 });
    await writeFile(
      ownerFile,
      `${process.pid} ${hostname()} ${statusOf(process.pid).startTime ?? ''}`,
    );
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
function isAlive(pid: number, startTime: string | undefined): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
  const status = statusOf(pid);
  return status.state !== 'Z' && (!startTime || startTime === status.startTime);
}

/** Only Linux tells. */
function statusOf(pid: number): { state?: string; startTime?: string } {
  const file = `/proc/${pid}/stat`;
  const fields = existsSync(file)
    ? readFileSync(file, 'utf8').replace(/.*\) /s, '').split(' ')
    : [];
  return { state: fields[0], startTime: fields[19] };
}
