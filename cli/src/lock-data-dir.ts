import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/**
 * Claims the folder for this process, and returns the function that gives it up. Each process
 * writes its claim before it reads the others, so two can never both succeed.
 */
export function lockDataDir(dataDir: string): () => void {
  const claims = path.join(dataDir, 'running');
  const own = claimOf(process.pid) ?? String(process.pid);
  try {
    mkdirSync(claims, { recursive: true, mode: 0o700 });
    writeFileSync(path.join(claims, own), '');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot write to DATA_DIR, ${path.resolve(dataDir)} (${code}).`, {
      cause: error,
    });
  }
  const withdraw = (claim: string): void => rmSync(path.join(claims, claim), { force: true });

  for (const claim of readdirSync(claims).filter((name) => name !== own)) {
    const pid = Number.parseInt(claim);
    if (claim === claimOf(pid)) {
      withdraw(own);
      throw new Error(
        `${path.resolve(dataDir)} is in use by process ${pid}. Stop it, or set another DATA_DIR.`,
      );
    }
    withdraw(claim);
  }
  return () => withdraw(own);
}

/** Names a living process. On Linux its start time tells it from a later one with the same id. */
function claimOf(pid: number): string | undefined {
  try {
    if (!existsSync('/proc/self/stat')) {
      process.kill(pid, 0);
      return String(pid);
    }
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const [state, startTime] = [fields[0], fields[19]];
    return state === 'Z' ? undefined : `${pid}-${startTime}`;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM' ? String(pid) : undefined;
  }
}
