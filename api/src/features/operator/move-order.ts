import { randomBytes } from 'node:crypto';
import { replaceKeys } from '../../domain/licences/replace-keys';
import { queueMail } from '../../domain/mail/queue-mail';
import type { OrderRow } from '../../domain/orders/order';
import { inLedger, type Ledger } from '../../domain/schema/ledger';
import type { Shop } from '../../domain/shop';
import { unlinkLicences } from '../../domain/subscriptions/links';
import { anyOf } from '../../platform/database/sql';
import { conflict, notFound } from '../../platform/http/problem';
import { clearHolders } from './clear-holders';
import { isInUse, mailKeys } from './mail-keys';
import { isPseudonym } from './pseudonym';
import { hasId, readLicences } from './read-licences';
import { recordChange } from './record-change';
import type { OrderMove } from './schemas';

/** Hands over an order, its subscription and the licences that its buyer still has from it. */
export function moveOrder(shop: Shop, id: string, to: string, reason: string): Promise<OrderMove> {
  return inLedger(shop.db, async (ledger) => {
    const order = await ledger
      .selectFrom('orders')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirst();
    if (!order) throw notFound('order');
    checkMovable(order, to);
    const from = order.email;

    // The old token shows the order, and repeating the old Idempotency-Key would give the new one.
    await ledger
      .updateTable('orders')
      .set({ email: to, token: randomBytes(32).toString('base64url'), idempotencyKey: null })
      .where('id', '=', id)
      .execute();
    await ledger
      .updateTable('subscriptions')
      .set({ ownerEmail: to })
      .where('orderId', '=', id)
      .execute();
    const moved = await ledger
      .updateTable('licences')
      .set({ ownerEmail: to })
      .where('orderId', '=', id)
      .where('ownerEmail', '=', from)
      .returning('id')
      .execute();
    const ids = moved.map((licence) => licence.id);
    await recordChange(ledger, shop, reason, [
      { kind: 'order-moved-out', email: from, orderId: id },
      { kind: 'order-moved-in', email: to, orderId: id },
    ]);
    await replaceKeys(ledger, ids, 'its order was moved to another address', shop.now());
    const seatsReleased = await clearHolders(ledger, shop, ids, reason);
    const renewalsStopped = await stopPayingForOthers(ledger, id, ids, shop.now());

    const licences = await readLicences(ledger, shop, hasId(ids));
    const usable = licences.filter(isInUse);
    if (usable.length > 0) {
      await mailKeys(ledger, shop, to, `Order ${id} is now yours, with new keys.`, usable);
      const paragraphs = [
        `We have moved order ${id} to another address. Its old keys no longer work.`,
      ];
      await queueMail(ledger, shop, [
        { to: from, subject: 'Your order has been moved', paragraphs },
      ]);
    }
    return { from, to, licences, seatsReleased, renewalsStopped };
  });
}

function checkMovable({ email, lines }: OrderRow, to: string): void {
  if (email === to) throw conflict('same-address', `This order belongs to ${to} already.`);
  if (isPseudonym(email)) throw conflict('customer-erased', 'The buyer of this order was erased.');
  if (lines.every(({ targets }) => targets.length > 0)) {
    const detail = 'This order only adds to licences from elsewhere. Move their own order instead.';
    throw conflict('nothing-to-move', detail);
  }
}

/** As after a transfer, nobody goes on paying for a licence that is someone else's. */
async function stopPayingForOthers(
  ledger: Ledger,
  orderId: string,
  licenceIds: string[],
  now: Date,
): Promise<number> {
  const parted = await ledger
    .selectFrom('links')
    .innerJoin('licences', 'licences.id', 'links.licenceId')
    .innerJoin('subscriptions', 'subscriptions.id', 'links.subscriptionId')
    .select('licenceId')
    .where(({ or, eb }) =>
      or([eb('subscriptions.orderId', '=', orderId), eb('licenceId', '=', anyOf(licenceIds))]),
    )
    .where('state', '<>', 'ended')
    .where('subscriptions.status', '<>', 'cancelled')
    .whereRef('licences.ownerEmail', '<>', 'subscriptions.ownerEmail')
    .execute();
  const ids = parted.map(({ licenceId }) => licenceId);
  await unlinkLicences(ledger, ids, now);
  return ids.length;
}
