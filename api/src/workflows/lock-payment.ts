import { sql, type Transaction } from 'kysely';
import { lockCustomers } from '../domain/customers/lock-customers';
import { readPayment } from '../domain/payments/read-payment';
import type { Db, Locked, Tables } from '../domain/schema/tables';
import { inTurn, lockName } from '../platform/database/take-turns';

/** `email` names one more customer to lock. */
export type Concern = Partial<Record<'paymentId' | 'subscriptionId' | 'email', string | null>>;

/**
 * Locks the customers whom a payment or a subscription concerns: the buyer, and whoever owns its
 * licences today. Its ids are locked too, since Paddle may tell of it before it has a customer.
 */
export function withPaymentLock<Result>(
  db: Db,
  { paymentId = null, subscriptionId, email = null }: Concern,
  work: (tx: Locked) => Promise<Result>,
  patienceMs?: number,
): Promise<Result> {
  async function lockAndWork(tx: Transaction<Tables>): Promise<Result> {
    if (paymentId) await lockName(tx, paymentId);
    const id = subscriptionId ?? (await readPayment(tx, paymentId ?? ''))?.subscriptionId ?? null;
    if (id) await lockName(tx, id);
    const whom = sql`select customer_id from orders where transaction_id = ${paymentId}
      union select id from customers where email = ${email}
      union select owner_id from subscriptions where id = ${id}
      union select owner_id from licences join links on licence_id = id where subscription_id = ${id}
      union select owner_id from licences join grants on licence_id = licences.id
        where line_id = any(array(
          select id from payment_lines where payment_id = ${paymentId}
          union select id from invoice_lines where invoice_id = ${paymentId}
        ))`;
    return work(await lockCustomers(tx, whom));
  }
  return inTurn(db, lockAndWork, patienceMs);
}
