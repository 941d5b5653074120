import { sql } from 'kysely';
import { eraseCodes } from '../../domain/customers/address-codes';
import {
  customerAt,
  isPseudonym,
  makePseudonym,
  setAddress,
  type Customer,
} from '../../domain/customers/customers';
import { mistypedAddresses } from '../../domain/customers/left-addresses';
import { eraseSignIns } from '../../domain/customers/sign-ins';
import { eraseEvents } from '../../domain/events/events';
import type { Acting } from '../../domain/history/acting';
import { eraseHistory } from '../../domain/history/record-history';
import { replaceKeys } from '../../domain/licences/replace-keys';
import { closeTransfers } from '../../domain/licences/transfers';
import { forgetKeyRequests } from '../../domain/mail/key-requests';
import { eraseMail } from '../../domain/mail/queue-mail';
import { reassignNotices } from '../../domain/notices/notices';
import { eraseOrderSecrets } from '../../domain/orders/store-orders';
import { eraseReasons } from '../../domain/payments/store-adjustments';
import { selectRows } from '../../domain/schema/rows';
import type { Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { requestSync } from '../../domain/subscriptions/sync-queue';
import { anyOf } from '../../platform/database/sql';
import { inTurn, lockName } from '../../platform/database/take-turns';
import { conflict } from '../../platform/http/problem';
import { lockWholeCustomers } from '../../workflows/merge-customers';
import { clearHolders } from './clear-holders';
import { recordChange } from './record-change';
import { revoke } from './restrict-licences';
import type { Erasure } from './schemas';
import { knownCustomerAt, traceCustomer, type Traces } from './trace-customer';

/**
 * Removes a person and keeps the books. Orders, payments and event ids stay under a pseudonym, so
 * that a replayed event is still known for a duplicate and cannot bring anything back.
 */
export function eraseCustomer(
  shop: Shop,
  request: { email: string; revokeLicences: boolean },
  by: Acting,
): Promise<Erasure> {
  if (isPseudonym(request.email.toLowerCase()))
    throw conflict('customer-erased', 'This customer was erased already.');
  return inTurn(shop.db, async (db) => {
    // Each erasure also edits what is kept about others, so they take turns.
    await lockName(db, 'erasure');
    const customer = await customerAt(db, (await knownCustomerAt(db, request.email)).email);
    const mistyped = await mistypedAddresses(db, customer.id);
    const tx = await lockWholeCustomers(
      db,
      [customer, ...mistyped].map(({ id }) => id),
    );
    const traces = await traceCustomer(tx, customer);
    const { orderIds, ownedIds, heldIds } = traces;
    await checkNothingPending(tx, traces);
    if (!request.revokeLicences) await checkNoLicences(tx, traces);

    const now = shop.now();
    const ids = [...ownedIds, ...heldIds];
    await revoke(tx, ownedIds, now);
    await requestSync(tx, traces.subscriptionIds);
    // A replaced key is never imported again, so an old file cannot restore its owner either.
    await replaceKeys(tx, ids, 'an account was closed', now);
    const seatsReleased = await clearHolders(tx, shop, ids, by);
    await closeTransfers(tx, sql`to_id = ${customer.id}`, 'cancelled');

    const pseudonym = makePseudonym();
    await recordChange(tx, shop, by, [{ kind: 'customer-erased', customerId: customer.id }]);
    await eraseHistory(tx, customer.id, { ...traces, licenceIds: ids });
    await forgetKeyRequests(tx, [customer.email, ...traces.formerEmails]);
    await reassignNotices(tx, customer.id, null);
    await eraseOrderSecrets(tx, customer.id);
    await eraseReasons(tx, traces.paymentIds);
    await eraseEvents(tx, traces.eventIds);
    await eraseMail(tx, customer.email, traces.formerEmails, traces.mention);
    await eraseCodes(tx, customer.id, customer.email);
    for (const typo of traces.mistyped) await eraseMistyped(tx, typo, traces.mention);
    await eraseSignIns(tx, customer);
    await setAddress(tx, customer.id, pseudonym);
    return { pseudonym, orders: orderIds.length, licences: ownedIds.length, seatsReleased };
  });
}

async function eraseMistyped(tx: Locked, { id, email }: Customer, mention: string): Promise<void> {
  await eraseHistory(tx, id, { orderIds: [], subscriptionIds: [], licenceIds: [], mention });
  await eraseOrderSecrets(tx, id);
  await eraseMail(tx, email, [], mention);
  await forgetKeyRequests(tx, [email]);
  await setAddress(tx, id, makePseudonym());
}

/** Money that is on its way must not arrive for someone who can no longer be told or served. */
async function checkNothingPending(tx: Locked, traces: Traces): Promise<void> {
  const { rows } = await sql<{ obstacle: string }>`
    select 'Order ' || id || case status
      when 'held' then ' is held. Settle it first.'
      else ' may still be paid. It lapses a day after it was placed.'
    end as obstacle
    from orders where id = ${anyOf(traces.orderIds)} and status in ('pending', 'held')
    union all select 'Seats are being added to subscription ' || subscription_id || '.'
    from seat_changes where subscription_id = ${anyOf(traces.subscriptionIds)} and status = 'pending'
    union all select 'Subscription ' || subscription_id || ' is being switched to annual.'
    from annual_switches where subscription_id = ${anyOf(traces.subscriptionIds)} and status = 'pending'
    union all select 'Event ' || id || ' has not been applied yet.'
    from events where id = ${anyOf(traces.eventIds)} and applied_at is null
  `.execute(tx);
  if (rows[0]) throw conflict('unsettled', `${rows[0].obstacle} Nothing was erased.`);
}

async function checkNoLicences(tx: Locked, { ownedIds }: Traces): Promise<void> {
  const owned = await selectRows(tx, 'licences', { id: ownedIds }).execute();
  const count = owned.filter(({ standing }) => standing !== 'revoked').length;
  if (count === 0) return;
  const licences = count === 1 ? 'one licence' : `${count} licences`;
  const detail = `Erasing this customer would revoke ${licences}. Allow that with --revoke-licences.`;
  throw conflict('has-licences', detail);
}
