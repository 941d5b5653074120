import type { Author, ReleaseStore, VersionName } from '@aerodeck/federation/release';
import { userInfo } from 'node:os';
import { openStore } from '../open-store';
import type { JsonOption } from '../output';
import { readSettings } from '../settings/read-settings';
import type { Settings } from '../settings/schema';

export interface ChangeFlags extends JsonOption {
  who?: string;
  why?: string;
}

export async function openContext(
  readOnly = false,
): Promise<{ settings: Settings; store: ReleaseStore }> {
  const settings = readSettings();
  return { settings, store: await openStore(settings, { readOnly }) };
}

export function authorOf({ who, why }: ChangeFlags): Author {
  return {
    who: who ?? process.env.GITHUB_ACTOR ?? process.env.GITLAB_USER_LOGIN ?? userName(),
    why,
  };
}

function userName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run under an id that has no name.
    return 'unknown';
  }
}

export function parseVersionNames(words: readonly string[]): VersionName[] {
  if (words.length % 2 !== 0)
    throw new Error('Give a version after each module: account 1.4.0-3fa9c1d2');
  return words.flatMap((module, index) =>
    index % 2 === 0 ? { module, version: words[index + 1] ?? '' } : [],
  );
}
