import type { Readable } from 'node:stream';
import { z } from 'zod';
import type { Version } from '../../domain/downloads/versions';
import { actingAs } from '../../domain/history/acting';
import { idSchema, plainTextSchema, reasonSchema } from '../../platform/http/schemas';
import { waitAtMost } from '../../platform/jobs/wait-at-most';
import { route, type Routes } from '../feature';
import { beginUpload } from './begin-upload';
import { listAllVersions, listPrograms } from './list-all-versions';
import { publishUpload } from './publish-upload';
import { receivePart, touchUpload } from './receive-part';
import { cancelUpload, withdrawVersion } from './remove-version';
import { begunSchema, describeVersion, uploadSchema, versionSchema } from './schemas';

const params = z.object({ id: idSchema });
/** Below the time after which a proxy or a browser gives up. */
const answerWithinMs = 20_000;

export const versionRoutes: Routes = (app, shop) => {
  route(app, 'GET /api/admin/versions', {
    who: 'owner',
    summary: 'The versions of the software, newest first, and the products that can have one',
    querystring: z.object({ product: plainTextSchema.min(1).max(200).optional() }),
    answer: z.object({
      versions: z.array(versionSchema),
      programs: z
        .array(z.object({ title: z.string(), products: z.array(z.string()) }))
        .describe('The products of one always share their builds'),
    }),
    handler: async ({ query }) => ({
      versions: await listAllVersions(shop, query.product),
      programs: listPrograms(shop),
    }),
  });

  route(app, 'POST /api/admin/versions/:id/withdraw', {
    who: 'owner',
    summary: 'Stop offering a version, and delete its file',
    params,
    body: z.object({ reason: reasonSchema.optional() }),
    answer: versionSchema,
    async handler({ caller, params, body }) {
      const version = await withdrawVersion(shop, params.id, actingAs(caller, body.reason));
      return describeVersion(version, shop.now());
    },
  });

  route(app, 'POST /api/admin/uploads', {
    who: 'owner',
    summary: 'Begin the upload of a version. Send its parts, and then publish it',
    body: uploadSchema,
    answer: begunSchema,
    handler: ({ body }) => beginUpload(shop, body),
  });

  route(app, 'DELETE /api/admin/uploads/:id', {
    who: 'owner',
    summary: 'Drop an upload, unless it is published',
    params,
    answer: z.object({}),
    handler: ({ params }) => cancelUpload(shop, params.id).then(() => ({})),
  });

  // Only to spare work: a replica that is asked in the meantime does it again, to the same end.
  const publishing = new Map<string, Promise<Version>>();

  route(app, 'POST /api/admin/uploads/:id/publish', {
    who: 'owner',
    summary: 'Check an upload and publish it',
    params,
    answer: z.object({
      version: versionSchema.nullable().describe('Null while it is being checked: ask again'),
    }),
    async handler({ caller, params: { id } }) {
      const work =
        publishing.get(id) ??
        publishUpload(shop, id, actingAs(caller)).finally(() => publishing.delete(id));
      publishing.set(id, work);
      await waitAtMost(answerWithinMs, work);
      if (publishing.get(id) !== work) return { version: describeVersion(await work, shop.now()) };
      await touchUpload(shop, id);
      return { version: null };
    },
  });
};

export const partRoute: Routes = (app, shop) => {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_, stream, done) => done(null, stream));

  route(app, 'PUT /api/admin/uploads/:id/parts/:number', {
    who: 'owner',
    summary: 'Send one part of an upload, as the body. The first is number 1',
    params: params.extend({ number: z.string().regex(/^[1-9]\d{0,4}$/) }),
    async handler({ params: { id, number }, body }) {
      await receivePart(shop, id, Number(number), body as Readable | undefined);
      return {};
    },
  });
};
