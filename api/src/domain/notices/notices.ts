import { sql, type RawBuilder } from 'kysely';
import { anyOf } from '../../platform/database/sql';
import { emailOf } from '../customers/customers';
import { updateRows } from '../schema/rows';
import type { Db, Locked } from '../schema/tables';
import { byCalendar, reminders, toldToEach, turnsAt, type Kind, type Turn } from './turns';

// A notice records that a turn was mailed or passed over, so that neither happens again.

function unnoted(db: Db, now: Date, without: Kind[]): RawBuilder<Turn> {
  const queries = Object.entries(turnsAt(db, now))
    .filter(([kind]) => !without.includes(kind as Kind))
    .map(
      ([kind, query]) => sql`select ${sql.lit(kind)} as kind, *
        from (${query}) as turn (subject_id, about, owner_id, customer_id, subscription_id)
        where owner_id is not null and about is not null and not exists (
          select from notices
          where kind = ${sql.lit(kind)} and subject_id = turn.subject_id and about >= turn.about
            ${toldToEach.includes(kind as Kind) ? sql`and customer_id = turn.customer_id` : sql``}
        )`,
    );
  return sql`(${sql.join(queries, sql` union all `)}) as turns`;
}

function noting(turns: RawBuilder<Turn>, which: RawBuilder<boolean>): RawBuilder<unknown> {
  return sql`with due as (select * from ${turns} where ${which}), noted as (
    insert into notices select kind, subject_id, about, customer_id from due
    on conflict (kind, subject_id) do update set (about, customer_id) = (excluded.about, excluded.customer_id)
  )`;
}

/**
 * A refund can move the remaining seats to another tier, and the sync stores their price. One that
 * has failed for some minutes holds up the mail no longer.
 */
const awaitsSync = sql`exists (
  select from subscriptions where id = turns.subscription_id and retry_at is not null and attempts < 8
)`;

export async function ownersWithNews(db: Db, now: Date, withCalendar: boolean): Promise<string[]> {
  const turns = unnoted(db, now, withCalendar ? [] : byCalendar);
  const { rows } = await sql<Turn>`
    select distinct owner_id from ${turns} where not ${awaitsSync}
  `.execute(db);
  return rows.map(({ ownerId }) => ownerId);
}

export type Told = Turn & Record<'to' | 'ownerEmail', string>;

/** Notes an owner's new turns and returns them, reminders last. Queue their mail in the same transaction. */
export async function takeTurns(tx: Locked, now: Date, ownerId: string): Promise<Told[]> {
  const query = noting(unnoted(tx, now, []), sql`owner_id = ${ownerId} and not ${awaitsSync}`);
  const { rows } = await sql<Told>`${query}
    select *, ${emailOf('customerId')} as to, ${emailOf('ownerId')} as owner_email from due
    order by kind = ${anyOf(reminders)}, about
  `.execute(tx);
  return rows;
}

/** Notes what has happened so far, to these or to all, so that no mail is sent about it. */
export async function passOverPast(
  db: Db,
  now: Date,
  only?: { licenceIds: string[]; subscriptionIds: string[] },
): Promise<void> {
  const which = only
    ? sql<boolean>`subject_id in (select unnest(${only.licenceIds}::text[]))
        or subscription_id = ${anyOf(only.subscriptionIds)}`
    : sql<boolean>`true`;
  await sql`${noting(unnoted(db, now, reminders), which)} select`.execute(db);
}

/** With `null`, the notices no longer say who was told. */
export async function reassignNotices(db: Db, from: string, to: string | null): Promise<void> {
  await updateRows(db, 'notices', { customerId: from }, { customerId: to });
}
