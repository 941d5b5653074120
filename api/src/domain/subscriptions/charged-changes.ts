import { randomUUID } from 'node:crypto';
import { sql, type RawBuilder } from 'kysely';
import { secondsFromNow } from '../../platform/database/sql';
import type { PaddleItem } from '../../vendors/paddle/subscription-gateway';
import { actingPerson } from '../history/acting-person';
import type { Payment } from '../payments/read-payment';
import { insertAll, updateRows, type Row } from '../schema/rows';
import type { Db, Locked } from '../schema/tables';
import { requestSync } from './sync-queue';

// More seats, or a switch to annual: each is written down, asked for once, and carried out when its
// payment is reported.

export type SeatIncrease = Omit<
  Row<'seatChanges'>,
  'id' | 'status' | 'paymentId' | 'askedBy' | 'createdAt'
>;
export type AnnualSwitch = Pick<Row<'annualSwitches'>, 'subscriptionId' | 'items' | 'groups'>;

export interface ChangeRef {
  table: 'seatChanges' | 'annualSwitches';
  id: string;
}

export interface PendingChange extends ChangeRef {
  /** Items that Paddle has once it has made the change. */
  items: PaddleItem[];
  ageSeconds: number;
}

export async function findPendingChange(
  db: Db,
  subscriptionId: string,
): Promise<PendingChange | undefined> {
  const age = sql`extract(epoch from now() - created_at)::float8 as age_seconds`;
  const pending = sql`subscription_id = ${subscriptionId} and status = 'pending'`;
  const { rows } = await sql<PendingChange>`
    select 'annualSwitches' as "table", id, items, ${age} from annual_switches where ${pending}
    union all
    select 'seatChanges', id,
      jsonb_build_array(jsonb_build_object('priceId', price_id, 'quantity', seats)), ${age}
    from seat_changes where ${pending}
  `.execute(db);
  return rows[0];
}

export async function recordSeatChange(
  tx: Locked,
  increase: SeatIncrease,
  status: 'pending' | 'done',
): Promise<ChangeRef> {
  const id = randomUUID();
  const paidFor = increase.paidFor && JSON.stringify(increase.paidFor);
  await insertAll(tx, 'seatChanges', [
    { ...increase, paidFor, id, status, askedBy: actingPerson() },
  ]);
  await requestSync(tx, [increase.subscriptionId]);
  return { table: 'seatChanges', id };
}

export async function beginAnnualSwitch(tx: Locked, change: AnnualSwitch): Promise<ChangeRef> {
  const { subscriptionId } = change;
  const id = randomUUID();
  const [items, groups] = [JSON.stringify(change.items), JSON.stringify(change.groups)];
  await insertAll(tx, 'annualSwitches', [
    { id, subscriptionId, status: 'pending', items, groups, askedBy: actingPerson() },
  ]);
  await requestSync(tx, [subscriptionId]);
  return { table: 'annualSwitches', id };
}

/** A refused change certainly charged nothing, so no payment may be matched with it. */
export async function endChange(
  tx: Locked,
  { table, id }: ChangeRef,
  status: 'done' | 'abandoned' | 'refused',
  paymentId?: string,
): Promise<void> {
  if (status === 'refused') await tx.deleteFrom(table).where('id', '=', id).execute();
  else await updateRows(tx, table, [id], { status, paymentId });
}

/** `mention` is a regular expression for an erased person's addresses. */
export async function eraseAskers(tx: Locked, mention: string): Promise<void> {
  await sql`update seat_changes set asked_by = null where asked_by ~* ${mention}`.execute(tx);
  await sql`update annual_switches set asked_by = null where asked_by ~* ${mention}`.execute(tx);
}

/** A charge is made while Paddle is being asked, so a much later one is for something else. */
const chargedWithinSeconds = 3600;

/** Selects the changes that the payment could be for. */
export function awaiting({ subscriptionId, paidAt }: Payment, now: Date): RawBuilder<boolean> {
  const ageSeconds = Math.round((now.getTime() - paidAt.getTime()) / 1000);
  const askedAfter = secondsFromNow(-ageSeconds - chargedWithinSeconds);
  return sql`subscription_id = ${subscriptionId}
    and (status = 'pending' or (status = 'abandoned' and created_at > ${askedAfter}))`;
}
