import { sql, type RawBuilder } from 'kysely';
import { replaceKeys } from '../../domain/licences/replace-keys';
import { inLedger, type Ledger } from '../../domain/schema/ledger';
import type { Shop } from '../../domain/shop';
import { requestSync } from '../../domain/subscriptions/links';
import { anyOf } from '../../platform/database/sql';
import { conflict } from '../../platform/http/problem';
import { moveBelongings } from '../../workflows/move-belongings';
import { clearHolders } from './clear-holders';
import { isPseudonym, makePseudonym } from './pseudonym';
import { recordChange } from './record-change';
import { revoke } from './restrict-licences';
import type { Erasure } from './schemas';
import { traceCustomer, type Traces } from './trace-customer';

/**
 * Removes a person and keeps the books. Orders, payments and event ids stay under a pseudonym, so
 * that a replayed event is still known for a duplicate and cannot bring anything back.
 */
export function eraseCustomer(
  shop: Shop,
  { email, revokeLicences }: { email: string; revokeLicences: boolean },
  reason: string,
): Promise<Erasure> {
  if (isPseudonym(email)) throw conflict('customer-erased', 'This customer was erased already.');
  return inLedger(shop.db, async (ledger) => {
    const traces = await traceCustomer(ledger, email);
    const { orderIds, ownedIds, heldIds } = traces;
    await checkNothingPending(ledger, traces);
    if (!revokeLicences) await checkNoLicences(ledger, traces);

    const now = shop.now();
    const ids = [...ownedIds, ...heldIds];
    await revoke(ledger, ownedIds, now);
    await requestSync(ledger, traces.subscriptionIds);
    // A replaced key is never imported again, so an old file cannot restore its owner either.
    await replaceKeys(ledger, ids, 'an account was closed', now);
    const seatsReleased = await clearHolders(ledger, shop, ids, reason);
    await ledger
      .updateTable('transfers')
      .set({ status: 'cancelled' })
      .where('toEmail', '=', email)
      .where('status', '=', 'open')
      .execute();

    const pseudonym = makePseudonym();
    await emptyRecords(ledger, email, traces);
    await moveBelongings(ledger, email, pseudonym);
    await recordChange(ledger, shop, reason, [{ kind: 'customer-erased', email: pseudonym }]);
    await replaceMentions(ledger, traces.mention);
    return { pseudonym, orders: orderIds.length, licences: ownedIds.length, seatsReleased };
  });
}

/** Money that is on its way must not arrive for someone who can no longer be told or served. */
async function checkNothingPending(ledger: Ledger, traces: Traces): Promise<void> {
  const { rows } = await sql<{ obstacle: string }>`
    select 'Order ' || id || case status
      when 'held' then ' is held. Settle it first.'
      else ' may still be paid. It lapses a day after it was placed.'
    end as obstacle
    from orders where id = ${anyOf(traces.orderIds)} and status in ('pending', 'held')
    union all select 'Seats are being added to subscription ' || subscription_id || '.'
    from seat_changes where subscription_id = ${anyOf(traces.subscriptionIds)} and status = 'pending'
    union all select 'Event ' || id || ' has not been applied yet.'
    from events where id = ${anyOf(traces.eventIds)} and applied_at is null
  `.execute(ledger);
  if (rows[0]) throw conflict('unsettled', `${rows[0].obstacle} Nothing was erased.`);
}

async function checkNoLicences(ledger: Ledger, { ownedIds }: Traces): Promise<void> {
  const { count } = await ledger
    .selectFrom('licences')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('id', '=', anyOf(ownedIds))
    .where('standing', '<>', 'revoked')
    .executeTakeFirstOrThrow();
  if (count === 0) return;
  const licences = count === 1 ? 'one licence' : `${count} licences`;
  const detail = `Erasing this customer would revoke ${licences}. Allow that with --revoke-licences.`;
  throw conflict('has-licences', detail);
}

async function emptyRecords(ledger: Ledger, email: string, traces: Traces): Promise<void> {
  const { formerEmails, orderIds, subscriptionIds, paymentIds, eventIds } = traces;
  const statements = [
    // Entries about devices name no address, so they are found through the licences once used.
    sql`update history set detail = '{}' where kind like 'device-%' and licence_id in (
      select unnest(${[...traces.ownedIds, ...traces.heldIds]}::uuid[])
      union select licence_id from history where email = ${email}
      union select licences.id from licences join history using (order_id) where email = ${email}
    )`,
    sql`update history set reason = null, detail = '{}' where email = ${email} or (
      email is null and (order_id = ${anyOf(orderIds)} or subscription_id = ${anyOf(subscriptionIds)})
    )`,
    sql`update orders set token = gen_random_uuid(), idempotency_key = null, request_hash = ''
      where id = ${anyOf(orderIds)}`,
    sql`update adjustments set reason = '' where payment_id = ${anyOf(paymentIds)}`,
    sql`update events set body = '{}', last_error = null where id = ${anyOf(eventIds)}`,
    sql`delete from outbox
      where recipient = ${email} or (recipient = ${anyOf(formerEmails)} and status <> 'waiting')`,
    sql`delete from identities where email = ${email}`,
    sql`update identities set former_emails = array_remove(former_emails, ${email})
      where ${email} = any(former_emails)`,
  ];
  for (const statement of statements) await statement.execute(ledger);
}

/** In what is kept about others: reasons that the operator typed, and mail that has yet to go. */
async function replaceMentions(ledger: Ledger, mention: string): Promise<void> {
  const without = (text: RawBuilder<unknown>): RawBuilder<string> =>
    sql`regexp_replace(${text}, ${mention}, '[erased]', 'gi')`;
  await sql`
    update history set reason = ${without(sql`reason`)}, detail = ${without(sql`detail::text`)}::jsonb
    where reason ~* ${mention} or detail::text ~* ${mention}
  `.execute(ledger);
  await sql`
    update outbox set body = ${without(sql`body`)} where status <> 'sent' and body ~* ${mention}
  `.execute(ledger);
}
