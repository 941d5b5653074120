import type { Author, ReleaseStore, VersionName } from '@aerodeck/federation/release';
import { userInfo } from 'node:os';
import { openStore } from '../open-store';
import type { JsonOption } from '../output';
import { readSettings } from '../settings/read-settings';
import { httpReleases } from './http-releases';
import { localReleases } from './local-releases';
import type { Releases } from './releases';

export interface ChangeFlags extends JsonOption {
  who?: string;
  why?: string;
  openapi?: string;
}

interface OpenOptions extends ChangeFlags {
  readOnly?: boolean;
}

export async function openReleases(options: OpenOptions): Promise<Releases> {
  const { openapi, readOnly } = options;
  const settings = readSettings();
  if (!settings.AERODECK_TOKEN) {
    const store = await openStore(settings, { readOnly });
    return localReleases(settings, store, { who: authorOf(options).who, openapi });
  }
  if (openapi) throw operatorOnly('--openapi');
  if (options.who) console.warn("--who is left out: the history has the token's name.");
  return httpReleases(settings);
}

/** For a command that no token may run. */
export function openAsOperator(command: string, readOnly = false): Promise<ReleaseStore> {
  const settings = readSettings();
  if (settings.AERODECK_TOKEN) throw operatorOnly(command);
  return openStore(settings, { readOnly });
}

function operatorOnly(what: string): Error {
  return new Error(
    `${what} is for the operator, who has the release store. It does not work with AERODECK_TOKEN.`,
  );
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
