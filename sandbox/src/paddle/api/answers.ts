import { randomUUID } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { invalidField } from '../../refusal';

export interface ById {
  Params: { id: string };
}

export function answer(data: object): object {
  return { data, meta: { request_id: randomUUID() } };
}

function queryOf(request: FastifyRequest): Record<string, string> {
  return z.record(z.string(), z.string()).parse({ ...(request.query as object) });
}

/** The members of `parts` that the request's `include` names. */
export function included(request: FastifyRequest, parts: Record<string, unknown>): object {
  const names = queryOf(request).include?.split(',').filter(Boolean) ?? [];
  const unknown = names.find((name) => !Object.hasOwn(parts, name));
  if (unknown) throw invalidField('include', `The sandbox cannot include ${unknown} here.`);
  return Object.fromEntries(names.map((name) => [name, parts[name]]));
}

interface Listing<Row> {
  rows: Row[];
  /** The fields that the query may filter on, besides `id`. */
  filters?: (keyof Row & string)[];
  /** The filters that apply when the query does not set them. */
  defaults?: Record<string, string>;
  pageSize?: { usual: number; largest: number };
  view?: (row: Row) => object;
}

const paging = z.looseObject({
  after: z.string().optional(),
  include: z.string().optional(),
  per_page: z.coerce.number().int().min(1).optional(),
  order_by: z
    .string()
    .regex(/^(id|created_at)\[(ASC|DESC)\]$/)
    .default('id[DESC]'),
});

/** One page of a list. An unknown filter is refused, because ignoring it would hide a mistake. */
export function answerPage<Row extends { id: string }>(
  request: FastifyRequest,
  listing: Listing<Row>,
): object {
  const { filters = [], pageSize = { usual: 50, largest: 200 }, view = (row) => row } = listing;
  const query = { ...listing.defaults, ...queryOf(request) };
  const { after, include, per_page, order_by, ...wanted } = paging.parse(query);
  let rows = order_by.endsWith('[ASC]') ? listing.rows : listing.rows.toReversed();
  for (const [name, values] of Object.entries(wanted)) {
    const field = [...filters, 'id' as const].find((filter) => filter === name);
    if (!field) throw invalidField(name, `The sandbox cannot filter this list by ${name}.`);
    const accepted = String(values).toLowerCase().split(',');
    rows = rows.filter((row) => accepted.includes(String(row[field]).toLowerCase()));
  }
  const estimated_total = rows.length;
  if (after) rows = rows.filter(({ id }) => (order_by.endsWith('[ASC]') ? id > after : id < after));
  const size = Math.min(per_page ?? pageSize.usual, pageSize.largest);
  const page = rows.slice(0, size);
  const next = new URL(request.url, `http://${request.host}`);
  const last = page.at(-1);
  if (last) next.searchParams.set('after', last.id);
  return {
    data: page.map(view),
    meta: {
      request_id: randomUUID(),
      pagination: {
        per_page: size,
        next: next.href,
        has_more: rows.length > size,
        estimated_total,
      },
    },
  };
}
