import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { reportPath, type LoadReport } from '../format/report';
import { reachable } from '../release/prune';
import { moduleName, versionName } from '../release/schemas';
import { versionKey } from '../release/store';
import { sendProblem } from './send-problem';
import { visitorOf } from './select-versions';
import type { Site } from './site';

export type OnReport = (report: LoadReport, visitor: string) => Promise<void>;

const reportSchema = z.object({ module: moduleName, version: versionName, failed: z.boolean() });

/** For each address and minute. Room for a classroom, and for a few of it to fail. */
const limits = { loaded: 600, failed: 60 };

export function addReportRoute(app: FastifyInstance, site: Site, onReport: OnReport): void {
  const counts = new LRUCache<string, { used: number }>({ max: 10_000, ttl: 60_000 });

  // A beacon is sent as plain text, which needs no preflight from another site.
  app.post(reportPath, { bodyLimit: 512 }, async (request, reply) => {
    reply.headers({
      'access-control-allow-origin': '*',
      'cross-origin-resource-policy': 'cross-origin',
    });
    const report = readReport(request.body);
    if (!report)
      return sendProblem(
        reply,
        400,
        'A report names a module and a version, and says whether it failed.',
      );

    const kind = report.failed ? 'failed' : 'loaded';
    const key = `${kind} ${request.ip}`;
    const count = counts.get(key) ?? { used: 0 };
    if (count.used++ === 0) counts.set(key, count);
    if (count.used > limits[kind])
      return sendProblem(reply.header('retry-after', 60), 429, 'Too many reports.');

    if (reachable(site.releases.current().release).includes(versionKey(report))) {
      // A shopper's page is not the place to learn that the counts could not be written.
      await onReport(report, visitorOf(request)).catch((error: unknown) =>
        request.log.warn({ err: error }, 'A load report was not counted'),
      );
    }
    return reply.code(204).send();
  });
}

function readReport(body: unknown): LoadReport | undefined {
  try {
    return reportSchema.parse(typeof body === 'string' ? JSON.parse(body) : body);
  } catch {
    return undefined;
  }
}
