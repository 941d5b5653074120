import {
  apiOperationsOf,
  applyChange,
  changeSchema,
  check,
  historyEntrySchema,
  manifestSchema,
  moduleName,
  modulesOf,
  previewLink,
  previewSchema,
  publish,
  readHistory,
  recordSchema,
  requireManifest,
  unpackBuild,
  uploadLimits,
  versionName,
  type ApiOperations,
  type Author,
} from '@aerodeck/federation/release';
import { z } from 'zod';
import { actingAs } from '../../domain/history/acting';
import { recordHistory } from '../../domain/history/record-history';
import { requireModule, type Caller } from '../../domain/tokens/caller';
import { badRequest, ProblemError } from '../../platform/http/problem';
import { route, type FeatureOptions, type Routes } from '../feature';
import { admitBuild } from './admit-build';

/** Base64 takes a third more, and each file has a name. */
const uploadBodyBytes = Math.ceil(uploadLimits.bytes * (4 / 3)) + uploadLimits.files * 256;

const authorOf = ({ kind, name }: Caller): Author =>
  kind === 'token' ? { who: name, byToken: true } : { who: name };

const releasesOff = (): ProblemError =>
  new ProblemError(
    403,
    'releases-off',
    'This shop takes no releases over HTTP. Its operator can set TEAM_RELEASES=on, and give the server write access to the release store.',
  );

export const releaseRoutes: Routes = (app, shop, { releases }) => {
  function open(): NonNullable<FeatureOptions['releases']> {
    if (!releases) throw releasesOff();
    return releases;
  }
  let operations: ApiOperations;
  const api = (): ApiOperations => (operations ??= apiOperationsOf(app.swagger()));

  // Before the body is read, which may be large.
  app.addHook<{ Params: { module?: string } }>('preParsing', async (request) => {
    const { caller, method, params } = request;
    const isOwnerLooking = method === 'GET' && caller.role === 'owner';
    if (open().readOnly && !isOwnerLooking) throw releasesOff();
    if (params.module !== undefined) requireModule(caller, params.module);
  });

  route(app, 'GET /api/admin/releases/live', {
    who: 'team',
    summary: 'What is live',
    answer: z.object({ release: recordSchema.optional() }),
    handler: async () => ({ release: await open().store.latest() }),
  });

  route(app, 'GET /api/admin/releases/history', {
    who: 'team',
    summary: 'Who changed what, when and why, newest first',
    querystring: z.object({ limit: z.coerce.number().min(1).max(1000).default(20) }),
    answer: z.object({ changes: z.array(historyEntrySchema) }),
    handler: async ({ query }) => ({ changes: await readHistory(open().store, query.limit) }),
  });

  route(app, 'POST /api/admin/releases/modules/:module/versions', {
    who: 'team',
    summary: `Publish a build of at most ${uploadLimits.files} files and ${uploadLimits.bytes / 1e6} MB`,
    bodyLimit: uploadBodyBytes,
    params: z.object({ module: moduleName }),
    body: z.object({
      files: z.record(z.string(), z.string()).describe('In base64, by name, with manifest.json'),
    }),
    answer: z.object({ isNew: z.boolean() }),
    async handler({ caller, params, body }) {
      const { store } = open();
      const build = await unpackBuild(body.files);
      const { module } = build.manifest;
      if (module !== params.module) {
        throw badRequest('invalid-request', `The build is of ${module}, not of ${params.module}.`);
      }
      await admitBuild(store, caller, build.manifest);
      return { isNew: await publish(store, build) };
    },
  });

  route(app, 'POST /api/admin/releases/checks', {
    who: 'team',
    summary: 'Test builds against what is live and this API, and change nothing',
    bodyLimit: uploadLimits.bytes,
    body: z.object({
      builds: z
        .array(z.looseObject({ module: moduleName, version: versionName }))
        .max(100)
        .describe('Each a whole manifest, or only the name of a published version'),
    }),
    answer: z.object({ problems: z.array(z.string()), warnings: z.array(z.string()) }),
    async handler({ caller, body }) {
      const { store } = open();
      for (const { module } of body.builds) requireModule(caller, module);
      const builds = await Promise.all(
        body.builds.map(async (build) => {
          if (!('format' in build)) return requireManifest(store, build);
          const { data } = manifestSchema.safeParse(build);
          if (!data) throw badRequest('invalid-request', 'The shop cannot read this manifest.');
          await admitBuild(store, caller, data);
          return data;
        }),
      );
      return check(store, builds, api());
    },
  });

  route(app, 'POST /api/admin/releases/previews', {
    who: 'team',
    summary: 'Sign a link that shows a version in one browser',
    body: previewSchema,
    answer: z.object({ url: z.string() }),
    async handler({ caller, body }) {
      requireModule(caller, body.module);
      return { url: previewLink(shop.shopUrl, body, open().secret) };
    },
  });

  route(app, 'POST /api/admin/releases/changes', {
    who: 'team',
    summary: 'Promote, roll back or retire, or move a canary',
    body: changeSchema,
    answer: z.object({ release: recordSchema.optional() }),
    async handler({ caller, body }) {
      for (const module of modulesOf(body)) requireModule(caller, module);
      const options = { ...authorOf(caller), api: api() };
      const release = await applyChange(open().store, body, options);
      if (release) {
        const entry = { at: shop.now(), kind: 'release-changed', detail: { what: release.what } };
        await recordHistory(shop.db, [{ ...entry, ...actingAs(caller, release.why || null) }]);
      }
      return { release };
    },
  });
};
