import { createHmac } from 'node:crypto';
import {
  moduleName,
  reportPath,
  versionName,
  type ErrorReport,
  type LoadReport,
} from '@aerodeck/federation/release';
import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { describeError } from '../../platform/describe-error';
import { badRequest, ProblemError } from '../../platform/http/problem';
import { route, type Routes } from '../feature';
import { httpLimits } from '../limits';
import { recordModuleError } from './module-errors';
import { admitSender, recordModuleLoad } from './module-loads';
import { isOrdinary, readError } from './read-error';
import { sentLength } from './scrub';

type Report = LoadReport | ErrorReport;

const named = z.object({ module: moduleName, version: versionName });
const reportSchema: z.ZodType<Report> = z.union([
  named.extend({ failed: z.boolean() }),
  named.extend({ message: z.string().max(sentLength), frames: z.array(z.string()).max(10) }),
]);

/** Where browsers say that a version loaded, failed or threw. */
export const reportRoute: Routes = (app, { db, log }, { reports, signingKeys }) => {
  if (!reports) return;
  const { served, visitorOf, onLoad } = reports;
  const perMinute = (max: number) => app.createRateLimit({ max, timeWindow: 60_000 });
  const limits = {
    loaded: perMinute(httpLimits.moduleLoadsPerMinute),
    failed: perMinute(httpLimits.moduleFailuresPerMinute),
    threw: perMinute(httpLimits.moduleFailuresPerMinute),
  };
  // There are few enough addresses to try them all, so the hash needs a secret that replicas share.
  const hash = (text: string): string =>
    createHmac('sha256', `module reports ${signingKeys[0]}`)
      .update(text)
      .digest('base64url')
      .slice(0, 16);

  async function count(report: Report, request: FastifyRequest): Promise<void> {
    const name = { module: report.module, version: report.version };
    const isLoad = 'failed' in report;
    if (!served.has(name) || (!isLoad && isOrdinary(report.message))) return;
    if (isLoad) onLoad?.(report);
    const sender = await admitSender(db, name, {
      visitor: hash(visitorOf(request)),
      network: hash(normalizeIP(request.ip)),
    });
    await recordModuleLoad(db, name, sender, !isLoad || report.failed);
    if (!isLoad) await recordModuleError(db, name, sender, await readError(served, report));
  }

  app.addHook('onRequest', async (_, reply) => {
    reply.header('cross-origin-resource-policy', 'cross-origin');
  });
  route(app, `POST ${reportPath}`, {
    who: 'anyone',
    hide: true,
    config: { anyOrigin: true },
    bodyLimit: 8192,
    async handler(request, reply) {
      const report = readReport(request.body);
      const kind = 'failed' in report ? (report.failed ? 'failed' : 'loaded') : 'threw';
      const counted = await limits[kind](request);
      if (!counted.isAllowed && counted.isExceeded) {
        reply.header('retry-after', 60);
        throw new ProblemError(429, 'rate-limited', 'Too many reports.');
      }
      // A shopper's page is not the place to learn that the counts could not be written.
      await count(report, request).catch((error: unknown) =>
        log.warn({ error: describeError(error) }, 'A report was not counted'),
      );
      return reply.code(204).send();
    },
  });
};

/** A beacon is sent as plain text, which needs no preflight from another site. */
function readReport(body: unknown): Report {
  try {
    return reportSchema.parse(typeof body === 'string' ? JSON.parse(body) : body);
  } catch {
    const detail = 'A report names a module and a version, and says whether it failed.';
    throw badRequest('invalid-request', detail);
  }
}
