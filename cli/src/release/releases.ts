import type {
  Build,
  BuildManifest,
  CheckResult,
  HistoryEntry,
  Preview,
  ReleaseLog,
  VersionName,
} from '@aerodeck/federation/release';

/** What the release commands work on: the store itself, or the shop with a team's token. */
export interface Releases extends ReleaseLog {
  history(limit: number): Promise<HistoryEntry[]>;
  /** Says whether the version is new. */
  publish(build: Build): Promise<boolean>;
  /** Each candidate is a build, or the name of a published one. */
  check(
    candidates: (BuildManifest | VersionName)[],
    options?: { maySkipApi: boolean },
  ): Promise<CheckResult>;
  previewLink(preview: Preview): Promise<string>;
}
