import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { integrityOf } from '../format/integrity';
import { draftHash, type Project } from './project';

/**
 * Names a build by a hash of its files and of what its manifest will say, so that it gets a new
 * version exactly when it differs. The files carry the version, so they were written with a
 * stand-in, which this replaces.
 */
export async function nameVersion(draft: Project, dir: string, facts: object): Promise<Project> {
  // Latin-1 keeps every byte.
  const files = new Map<string, string>();
  for (const file of (await readdir(dir)).sort()) {
    files.set(file, await readFile(path.join(dir, file), 'latin1'));
  }
  const whole = JSON.stringify([draft.config.name, draft.version, facts, [...files]]);
  const hash = createHash('sha256').update(whole).digest('hex').slice(0, draftHash.length);
  const named = (text: string): string => text.replaceAll(draftHash, hash);

  // An entry holds the integrity of each chunk that it may load.
  const integrity = (text: string): string => integrityOf(Buffer.from(text, 'latin1'));
  const renewed = new Map(
    [...files.values()].map((text) => [integrity(text), integrity(named(text))]),
  );
  for (const [file, text] of files) {
    const final = named(text).replace(/sha256-[\w+/]{43}=/g, (old) => renewed.get(old) ?? old);
    await writeFile(path.join(dir, file), final, 'latin1');
  }
  return { ...draft, version: named(draft.version) };
}
