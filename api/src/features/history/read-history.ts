import { sql, type RawBuilder } from 'kysely';
import { isPseudonym } from '../../domain/customers/customers';
import type { Db } from '../../domain/schema/tables';
import type { Entry } from './schemas';

type Row = Omit<Entry, 'at'> & { at: Date };

/**
 * The entries that meet a condition, newest first. What was done to many licences at once is one
 * entry, so that a school's 500 seats do not bury the rest.
 */
export async function readHistory(
  db: Db,
  condition: RawBuilder<unknown>,
  { limit, after }: { limit: number; after?: number },
): Promise<{ entries: Entry[]; next: number | null }> {
  const only = (column: string): RawBuilder<unknown> => {
    const text = sql`${sql.ref(column)}::text`;
    return sql`case when min(${text}) = max(${text}) then min(${text}) end`;
  };
  const isOlder = after
    ? sql`(at, max(id)) < (select at, id from history where id = ${after})`
    : true;
  const { rows } = await sql<Row>`
    select page.*, email, right(key, 5) as key_ending from (
      select max(id) as id, at, kind, actor, actor_name, reason, order_id, subscription_id,
        count(distinct licence_id) as licences, ${only('licence_id')}::uuid as licence_id,
        ${only('customer_id')}::uuid as customer_id, coalesce(${only('detail')}, '{}')::jsonb as detail
      from history where ${condition}
      group by at, kind, actor, actor_name, reason, order_id, subscription_id,
        case when licence_id is null then id end
      having ${isOlder} order by at desc, 1 desc limit ${limit + 1}
    ) as page
    left join customers on customers.id = customer_id left join licences on licences.id = licence_id
    order by at desc, id desc
  `.execute(db);
  const entries = rows.slice(0, limit).map(({ at, email, ...row }) => ({
    ...row,
    at: at.toISOString(),
    email: email && !isPseudonym(email) ? email : null,
  }));
  return { entries, next: rows.length > limit ? (entries.at(-1)?.id ?? null) : null };
}

/** What a customer did, and what happened to their licences, orders and subscriptions. */
export function aboutCustomer(id: string): RawBuilder<boolean> {
  const ids = (query: RawBuilder<unknown>): RawBuilder<unknown> => sql`any(array(${query}))`;
  return sql`(customer_id = ${id}
    or licence_id = ${ids(sql`select id from licences where owner_id = ${id} or holder_id = ${id}`)}
    or (customer_id is null and licence_id is null and (
      order_id = ${ids(sql`select id from orders where customer_id = ${id}`)}
      or subscription_id = ${ids(sql`select id from subscriptions where owner_id = ${id}`)}
    )))`;
}

/** What staff, tokens and the operator did, where each word of the search is somewhere in the entry. */
export function auditedWith(search: string): RawBuilder<boolean> {
  const text = sql`lower(concat_ws(' ',
    to_char(at at time zone 'UTC', 'YYYY-MM-DD'), kind, coalesce(actor_name, 'operator'), reason,
    order_id, subscription_id, detail, (select email from customers where id = customer_id),
    (select key from licences where id = licence_id)
  ))`;
  const words = search.split(' ').filter(Boolean);
  const hasWords = words.map((word) => sql`and strpos(${text}, lower(${word})) > 0`);
  return sql`actor = 'operator' ${sql.join(hasWords, sql` `)}`;
}
