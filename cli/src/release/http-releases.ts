import {
  NoAnswerError,
  packBuild,
  type HistoryEntry,
  type Release,
} from '@aerodeck/federation/release';
import { callAdminApi, ShopRefusal } from '../admin-api';
import { describeError } from '../output';
import type { Settings } from '../settings/schema';
import type { Releases } from './releases';

type Recorded = { release?: Release };

/** The shop does the work, with the rights and the name of the token. */
export function httpReleases(settings: Settings): Releases {
  const call = <Answer>(path: string, body?: unknown): Promise<Answer> =>
    callAdminApi(settings, `/api/admin/releases/${path}`, { body, timeoutMs: 120_000 });
  const write = <Answer>(
    path: string,
    body: unknown,
    advice = 'It is safe to run the command again.',
  ): Promise<Answer> =>
    call<Answer>(path, body).catch((error: unknown) => {
      if (error instanceof ShopRefusal) throw error;
      throw new NoAnswerError(`${describeError(error)} The change may have been made. ${advice}`);
    });

  return {
    latest: async () => (await call<Recorded>('live')).release,
    history: async (limit) =>
      (await call<{ changes: HistoryEntry[] }>(`history?limit=${limit}`)).changes,
    async change(change) {
      const advice =
        change.kind === 'rollback' && !change.from
          ? 'Another rollback would go back further, so see aerodeck release status first, or add --from <version>.'
          : undefined;
      return (await write<Recorded>('changes', change, advice)).release;
    },
    check: (builds) => call('checks', { builds }),
    previewLink: async (preview) => (await call<{ url: string }>('previews', preview)).url,
    async publish(build) {
      const path = `modules/${build.manifest.module}/versions`;
      return (await write<{ isNew: boolean }>(path, { files: packBuild(build) })).isNew;
    },
  };
}
