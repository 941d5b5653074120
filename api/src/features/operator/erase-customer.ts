import { sql } from 'kysely';
import { eraseCodes } from '../../domain/customers/address-codes';
import {
  customerAt,
  makePseudonym,
  setAddress,
  type Customer,
} from '../../domain/customers/customers';
import { mistypedAddresses } from '../../domain/customers/left-addresses';
import { eraseSignIns } from '../../domain/customers/sign-ins';
import { eraseEvents } from '../../domain/events/events';
import type { Acting } from '../../domain/history/acting';
import { eraseHistory } from '../../domain/history/record-history';
import { erasePurchaseOrders } from '../../domain/invoices/store-invoices';
import { eraseOfflineDevices } from '../../domain/licences/offline-devices';
import { replaceKeys } from '../../domain/licences/replace-keys';
import { closeTransfers } from '../../domain/licences/transfers';
import { eraseUsage } from '../../domain/licences/usage-days';
import { forgetKeyRequests } from '../../domain/mail/key-requests';
import { eraseMail } from '../../domain/mail/queue-mail';
import { setAccountName } from '../../domain/members/account-names';
import { eraseMembers } from '../../domain/members/members';
import { reassignNotices } from '../../domain/notices/notices';
import { eraseQuotations } from '../../domain/orders/quotations';
import { eraseOrderSecrets } from '../../domain/orders/store-orders';
import { eraseReasons } from '../../domain/payments/store-adjustments';
import type { Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { erasePurchaseOrderOf } from '../../domain/subscriptions/record-subscription';
import { eraseAskers } from '../../domain/subscriptions/charged-changes';
import { requestSync } from '../../domain/subscriptions/sync-queue';
import { inTurn, lockName } from '../../platform/database/take-turns';
import { conflict } from '../../platform/http/problem';
import { lockWholeCustomers } from '../../workflows/merge-customers';
import { clearHolders } from './clear-holders';
import { planErasure, refusePseudonym } from './plan-erasure';
import { recordChange } from './record-change';
import { revoke } from './restrict-licences';
import type { Erasure, ErasurePlan } from './schemas';
import { knownCustomerAt, traceCustomer, type Traces } from './trace-customer';

interface Request {
  email: string;
  revokeLicences: boolean;
  /** The preview's. */
  fingerprint?: string;
}

/**
 * Removes a person and keeps the books. Orders, payments and event ids stay under a pseudonym, so
 * that a replayed event is still known for a duplicate and cannot bring anything back.
 */
export function eraseCustomer(shop: Shop, request: Request, by: Acting): Promise<Erasure> {
  refusePseudonym(request.email);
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
    const { ownedIds, heldIds } = traces;
    const plan = await planErasure(tx, customer, traces);
    checkPlan(plan, request);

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
    await eraseOfflineDevices(tx, customer.id, traces);
    await eraseUsage(tx, traces, now);
    await forgetKeyRequests(tx, [customer.email, ...traces.formerEmails]);
    await reassignNotices(tx, customer.id, null);
    await eraseOrderSecrets(tx, customer.id);
    await eraseQuotations(tx, customer.id);
    await erasePurchaseOrders(tx, traces.paymentIds);
    await erasePurchaseOrderOf(tx, customer.id);
    await eraseReasons(tx, traces.paymentIds);
    await eraseEvents(tx, traces.eventIds);
    await eraseMail(tx, customer.email, traces.formerEmails, traces.mention);
    await eraseCodes(tx, customer.id, customer.email);
    for (const typo of traces.mistyped) await eraseMistyped(tx, typo, traces);
    await eraseMembers(tx, customer.id);
    await setAccountName(tx, customer.id, null);
    await eraseAskers(tx, traces.mention);
    await eraseSignIns(tx, customer);
    await setAddress(tx, customer.id, pseudonym);
    const { orders, left } = plan;
    return { pseudonym, orders, licences: ownedIds.length, seatsReleased, left };
  });
}

async function eraseMistyped(tx: Locked, { id, email }: Customer, traces: Traces): Promise<void> {
  await eraseHistory(tx, id, { ...traces, orderIds: [], subscriptionIds: [], licenceIds: [] });
  await eraseOrderSecrets(tx, id);
  await eraseMail(tx, email, [], traces.mention);
  await forgetKeyRequests(tx, [email]);
  await setAddress(tx, id, makePseudonym());
}

function checkPlan({ obstacle, licences, fingerprint }: ErasurePlan, request: Request): void {
  if (obstacle) throw conflict('unsettled', `${obstacle} Nothing was erased.`);
  if ((request.fingerprint ?? fingerprint) !== fingerprint) {
    throw conflict(
      'out-of-date',
      'What this customer has is no longer as shown. Nothing was erased.',
    );
  }
  if (licences === 0 || request.revokeLicences) return;
  const count = licences === 1 ? 'one licence' : `${licences} licences`;
  const detail = `Erasing this customer would revoke ${count}. Allow that with --revoke-licences.`;
  throw conflict('has-licences', detail);
}
