import { sql } from 'kysely';
import { isPseudonym } from '../../domain/customers/customers';
import type { Db } from '../../domain/schema/tables';
import { anyOf } from '../../platform/database/sql';
import { parts, sameMailbox, slips, whole, withoutLabel } from './plan-search';
import type { Hit, Source } from './sources';

export const mostMatches = 20;
export const closenesses = ['exact', 'part', 'close'] as const;

type Ranked = Hit & { closeness: (typeof closenesses)[number] };
export type Match = Ranked & { email: string | null; licences: number; seats: number };

/** The customers behind whatever someone quotes to support, the best match first. */
export async function search(db: Db, pasted: string): Promise<{ matches: Match[]; more: boolean }> {
  const typed = withoutLabel(pasted);
  const best = new Map<string, Ranked>();
  let more = false;
  async function add(closeness: Ranked['closeness'], sources: Source[]): Promise<void> {
    for (const source of sources) {
      const hits = await read(db, source, closeness === 'close');
      more ||= hits.length > mostMatches;
      for (const hit of hits.sort((one, other) => one.text.localeCompare(other.text))) {
        if (isPseudonym(hit.text) || !hit.customerId || best.has(hit.customerId)) continue;
        best.set(hit.customerId, { ...hit, closeness });
      }
    }
  }

  await add('exact', whole(typed));
  const isAddress = typed.includes('@');
  if (best.size === 0 || !/\d/.test(typed) || isAddress) await add('part', parts(typed));
  // Whoever mistyped their address at the checkout has often signed up with the right one since.
  if (best.size === 0 || isAddress) await add('close', slips(typed));
  if (best.size === 0) await add('close', sameMailbox(typed));

  const hits = [...best.values()].slice(0, mostMatches);
  return { matches: await describe(db, hits), more: more || best.size > mostMatches };
}

/**
 * The planner takes a list of typos for many rows, and would read the table to reach the limit
 * sooner. Planned without the limit, it uses the index.
 */
async function read(db: Db, source: Source, isLongList: boolean): Promise<Hit[]> {
  const planned = sql.raw(isLongList ? 'materialized' : 'not materialized');
  const query = sql<Hit>`with hits as ${planned} (${source}) table hits limit ${mostMatches + 1}`;
  return (await query.execute(db)).rows;
}

async function describe(db: Db, hits: Ranked[]): Promise<Match[]> {
  const count = (column: string) =>
    sql<number>`(select count(*) from licences where ${sql.ref(column)} = customers.id)`;
  const rows = await db
    .selectFrom('customers')
    .select(['id', 'email', count('owner_id').as('licences'), count('holder_id').as('seats')])
    .where('id', '=', anyOf(hits.map(({ customerId }) => customerId)))
    .execute();
  return hits.flatMap((hit) =>
    rows
      .filter(({ id }) => id === hit.customerId)
      .map(({ id, email, ...counts }) => ({
        ...hit,
        ...counts,
        email: isPseudonym(email) ? null : email,
      })),
  );
}
