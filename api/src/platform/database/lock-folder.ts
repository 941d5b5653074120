import { readFile, rm, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import lockfile from 'proper-lockfile';

/** Takes the folder for this process, and returns the function that gives it back. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const ownerFile = `${folder}.owner`;
  if (await ownerIsDead(ownerFile)) {
    await rm(ownerFile, { force: true });
    await rm(`${folder}.lock`, { recursive: true, force: true });
  }
  try {
    // Creating a database blocks the process for many seconds, and must not look like a crash.
    const unlock = await lockfile.lock(folder, { realpath: false, stale: 90_000, update: 5000 });
    await writeFile(ownerFile, `${process.pid} ${hostname()}`);
    return async () => {
      await rm(ownerFile, { force: true });
      await unlock();
    };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
    throw new Error(`Another process is using the database in ${folder}.`, { cause: error });
  }
}

async function ownerIsDead(ownerFile: string): Promise<boolean> {
  const [pid, host] = (await readFile(ownerFile, 'utf8').catch(() => '')).split(' ');
  if (host !== hostname()) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}
