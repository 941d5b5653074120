import { PassThrough, Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import { actingAs } from '../../domain/history/acting';
import { recordHistory } from '../../domain/history/record-history';
import { describeError } from '../../platform/describe-error';
import { ProblemError, sendProblem } from '../../platform/http/problem';
import { encodings } from '../../platform/spreadsheets/decode-text';
import { dateOrders } from '../../platform/spreadsheets/read-date';
import { unreadable } from '../../platform/spreadsheets/sheet';
import { route, type Routes } from '../feature';
import { readMapping } from './columns';
import { exportCsv, exportJson } from './export-licences';
import { importLicences } from './import-licences';
import { importLimits, type ImportMessage, type ImportProgress } from './report';

const querySchema = z.object({
  dryRun: z.stringbool().default(false),
  dateOrder: z.enum(dateOrders).optional(),
  sheet: z.string().optional(),
  encoding: z.enum(encodings).optional(),
  map: z
    .union([z.array(z.string()), z.string()])
    .default([])
    .describe('column=Heading'),
  progress: z.stringbool().default(false).describe('Answer with a line of JSON for each step'),
});

export const importRoutes: Routes = (app, shop) => {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_, bytes, done) => done(null, bytes));

  route(app, 'POST /api/admin/licences/import', {
    who: 'owner',
    bodyLimit: importLimits.bytes,
    summary: 'Import the licences of a CSV or XLSX file, sent as the body',
    querystring: querySchema,
    handler: async ({ caller, body, query: { map, progress, ...query } }, reply) => {
      if (!Buffer.isBuffer(body)) throw unreadable('The file is empty.');
      const options = { ...query, mapping: readMapping([map].flat()), by: actingAs(caller) };
      const lines = new PassThrough();
      const write = (message: ImportMessage) => lines.write(`${JSON.stringify(message)}\n`);
      const importing = importLicences(shop, body, options, async (step: ImportProgress) => {
        if (progress) write({ progress: step });
        await nextTurn();
        if (reply.raw.destroyed) throw new ProblemError(400, 'interrupted', 'The caller has gone.');
      });
      if (!progress) {
        const report = await importing;
        if (report.outcome !== 'refused') return report;
        const detail = `Nothing was imported: ${report.errorCount} of the rows are bad.`;
        return sendProblem(reply, new ProblemError(422, 'bad-rows', detail), {
          title: 'Unprocessable Content',
          ...report,
        });
      }

      void importing
        .then(
          (report) => write({ report }),
          (error: unknown) => {
            const failure = describeError(error);
            if (!(error instanceof ProblemError))
              shop.log.warn({ error: failure }, 'An import failed');
            write({ failure });
          },
        )
        .finally(() => lines.end());
      return reply.type('application/x-ndjson').header('x-accel-buffering', 'no').send(lines);
    },
  });

  route(app, 'GET /api/admin/licences/export', {
    who: 'owner',
    summary: 'Every licence, as CSV that imports again or as JSON',
    querystring: z.object({ format: z.enum(['csv', 'json']).default('csv') }),
    async handler({ caller, query: { format } }, reply) {
      const entry = { at: shop.now(), kind: 'licences-exported' };
      await recordHistory(shop.db, [{ ...entry, ...actingAs(caller) }]);
      return format === 'csv'
        ? reply.type('text/csv; charset=utf-8').send(Readable.from(exportCsv(shop)))
        : reply.type('application/json').send(Readable.from(exportJson(shop)));
    },
  });
};
