import { sql } from 'kysely';
import { customerAt, isPseudonym } from '../../domain/customers/customers';
import { lockCustomers } from '../../domain/customers/lock-customers';
import type { Acting } from '../../domain/history/acting';
import { countOfflineDevices, explainKeptPlaces } from '../../domain/licences/offline-devices';
import { setOwner } from '../../domain/licences/owners';
import { replaceKeys } from '../../domain/licences/replace-keys';
import { queueMail } from '../../domain/mail/queue-mail';
import { findOrderBy, type OrderRow } from '../../domain/orders/order';
import { handOverOrder } from '../../domain/orders/store-orders';
import type { Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { endLinks } from '../../domain/subscriptions/links';
import { setSubscriptionOwner } from '../../domain/subscriptions/record-subscription';
import { requestOwnerSync } from '../../domain/subscriptions/sync-queue';
import { anyOf } from '../../platform/database/sql';
import { inTurn } from '../../platform/database/take-turns';
import { conflict, notFound } from '../../platform/http/problem';
import { checkShown, readChoice } from './choose-licences';
import { clearHolders } from './clear-holders';
import { isInUse, mailKeys } from './mail-keys';
import { hasId, readLicences } from './read-licences';
import { recordChange } from './record-change';
import type { OrderMove } from './schemas';

interface Move {
  orderId: string;
  email: string;
  /** Whose order it was when it was shown, and the preview of that customer's licences from it. */
  ownerId?: string;
  fingerprint?: string;
}

/** Hands over an order, its subscription and the licences that its buyer still has from it. */
export function moveOrder(
  shop: Shop,
  { orderId: id, email: to, ownerId, fingerprint }: Move,
  by: Acting,
): Promise<OrderMove> {
  return inTurn(shop.db, async (db) => {
    const { id: toId } = await customerAt(db, to);
    const tx = await lockCustomers(
      db,
      sql`select ${toId}::uuid union select customer_id from orders where id = ${id}`,
    );
    const order = await findOrderBy(tx, 'id', id);
    if (!order) throw notFound('order');
    checkMovable(order, to);
    const { email: from, customerId: fromId } = order;
    if ((ownerId ?? fromId) !== fromId) {
      throw conflict('out-of-date', `This order has moved to ${from} since it was shown.`);
    }
    const theirs = await readChoice(shop, { orderId: id, ownerId: fromId });
    const moving = await readLicences(tx, shop, theirs.named);
    checkShown(moving, fingerprint);
    const ids = moving.map((licence) => licence.id);
    await handOverOrder(tx, id, toId);
    await setSubscriptionOwner(tx, sql`order_id = ${id}`, toId);
    await setOwner(tx, ids, toId);
    await recordChange(tx, shop, by, [
      { kind: 'order-moved-out', customerId: fromId, orderId: id },
      { kind: 'order-moved-in', customerId: toId, orderId: id },
    ]);
    await replaceKeys(tx, ids, 'its order was moved to another address', shop.now());
    const seatsReleased = await clearHolders(tx, shop, ids, by);
    const renewalsStopped = await stopPayingForOthers(tx, id, ids, shop.now());
    await requestOwnerSync(tx, toId);

    const licences = await readLicences(tx, shop, hasId(ids));
    const usable = licences.filter(isInUse);
    if (usable.length > 0) {
      const kept = explainKeptPlaces(await countOfflineDevices(tx, usable, shop.now()));
      const opening = [`Order ${id} is now yours, with new keys.`, ...kept].join(' ');
      await mailKeys(tx, shop, to, opening, usable);
      const paragraphs = [
        `We have moved order ${id} to another address. Its old keys no longer work.`,
      ];
      await queueMail(tx, shop, [{ to: from, subject: 'Your order has been moved', paragraphs }]);
    }
    return { from, to, customerId: toId, licences, seatsReleased, renewalsStopped };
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
function stopPayingForOthers(tx: Locked, id: string, moved: string[], now: Date): Promise<number> {
  const parted = tx
    .selectFrom('links')
    .innerJoin('licences', 'licences.id', 'links.licenceId')
    .innerJoin('subscriptions', 'subscriptions.id', 'links.subscriptionId')
    .select('licenceId')
    .where((eb) => eb('subscriptions.orderId', '=', id).or('licenceId', '=', anyOf(moved)))
    .where('state', '<>', 'ended')
    .where('subscriptions.status', '<>', 'cancelled')
    .whereRef('licences.ownerId', '<>', 'subscriptions.ownerId');
  return endLinks(tx, sql`licence_id = any(array(${parted}))`, now);
}
