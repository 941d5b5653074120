import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { lockFolder } from '@aerodeck/api';

/** Claims the folder for this process, and returns the function that gives it up. */
export async function lockDataDir(dataDir: string): Promise<() => Promise<void>> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    return await lockFolder(path.resolve(dataDir, 'running'));
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (!code) throw cause;
    throw new Error(`Cannot write to DATA_DIR, ${path.resolve(dataDir)} (${code}).`, { cause });
  }
}
