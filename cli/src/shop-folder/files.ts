import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { decodeText } from '@aerodeck/api';
import type { Report } from './findings';

const litter = /^[.#]|^~\$|^(thumbs\.db|desktop\.ini)$|(~|\.(bak|orig|swp|tmp))$/i;

/** The names in a folder, without what systems and editors leave there. */
export function listFiles(dir: string): string[] {
  if (!existsSync(dir) || !statSync(dir).isDirectory()) return [];
  return readdirSync(dir)
    .filter((name) => !litter.test(name))
    .sort();
}

/** As `listFiles`, with the files of folders inside it as `folder/name`. */
export function listFilesBelow(dir: string): string[] {
  return listFiles(dir).flatMap((name) => {
    const entry = path.join(dir, name);
    const isFolder = statSync(entry, { throwIfNoEntry: false })?.isDirectory();
    return isFolder ? listFilesBelow(entry).map((inner) => `${name}/${inner}`) : name;
  });
}

export function readText(file: string, fault: Report): string | undefined {
  try {
    return decodeText(readFileSync(file)).text;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') fault('', 'There is no such file.');
    else fault('', syscall ? `It cannot be read (${code}).` : 'It is not text. Save it as UTF-8.');
    return undefined;
  }
}
