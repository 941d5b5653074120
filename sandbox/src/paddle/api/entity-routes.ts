import type { FastifyInstance } from 'fastify';
import type { z } from 'zod';
import { found } from '../../refusal';
import type { Table } from '../../storage/journal';
import type { Billing } from '../billing/billing';
import type { Entity } from '../billing/records';
import { answer, answerPage, included, type ById } from './answers';

interface Kind<Row extends Entity> {
  name: string;
  table: Table<Row>;
  filters: string[];
  /** The filters that hold unless the request has its own. */
  defaults?: Record<string, string>;
  create(body: unknown): Row;
  changes: z.ZodType<Partial<Row>>;
  /** Checks what a schema cannot. */
  check?(row: Row): void;
  includes?(row: Row): Record<string, unknown>;
}

/** Create, list, get and update, for a record that is sent just as it is stored. */
export function entityRoutes<Row extends Entity>(
  app: FastifyInstance,
  billing: Billing,
  kind: Kind<Row>,
): void {
  const { name, table } = kind;
  const save = (row: Row, event: string): object =>
    billing.atomically(() => {
      kind.check?.(row);
      billing.emit(`${name}.${event}`, table.put(row));
      return answer(row);
    });

  app.post(`/${name}s`, (request, reply) =>
    reply.code(201).send(save(kind.create(request.body), 'created')),
  );
  app.get(`/${name}s`, (request) =>
    answerPage(request, {
      rows: table.all(),
      filters: ['status', ...kind.filters] as (keyof Row & string)[],
      defaults: { status: 'active', ...kind.defaults },
      view: (row) => ({ ...row, ...included(request, kind.includes?.(row) ?? {}) }),
    }),
  );
  app.get<ById>(`/${name}s/:id`, (request) => {
    const row = found(table.get(request.params.id), request.params.id);
    return answer({ ...row, ...included(request, kind.includes?.(row) ?? {}) });
  });
  app.patch<ById>(`/${name}s/:id`, ({ params: { id }, body }) => {
    const changes = { ...kind.changes.parse(body), updated_at: billing.clock.stamp() };
    return save({ ...found(table.get(id), id), ...changes }, 'updated');
  });
}
