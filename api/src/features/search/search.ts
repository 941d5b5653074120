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
      const hits = await (closeness === 'close' ? readByIndex : read)(db, source);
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

async function read(db: Db, source: Source): Promise<Hit[]> {
  return (await sql<Hit>`${source} limit ${mostMatches + 1}`.execute(db)).rows;
}

/**
 * The planner takes a list of typos for many rows and each comparison with it for cheap, and would
 * read the whole table. So it plans without the limit, and may not.
 */
function readByIndex(db: Db, source: Source): Promise<Hit[]> {
  return db.transaction().execute(async (tx) => {
    await sql`set local enable_seqscan = off`.execute(tx);
    return read(tx, sql`with hits as materialized (${source}) table hits`);
  });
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
