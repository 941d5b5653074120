import type { HandOffStatus } from '@aerodeck/shared-domain';
import { paidStatuses } from '../../domain/orders/order';
import { selectRows } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { lookForPayments } from './check-order';

/** A hand-off takes two payments at most. The rest is room for a link that was shared. */
const mostOrders = 10;

/** Tells the site that made a hand-off which lines were paid, and nothing of who paid. */
export async function readHandOff(
  shop: Shop,
  id: string,
  mayAskPaddle: () => Promise<boolean>,
): Promise<HandOffStatus> {
  const query = selectRows(shop.db, 'orders', { handOffId: id });
  const newest = await query.orderBy('seq', 'desc').limit(1).execute();
  await lookForPayments(shop, newest, mayAskPaddle);
  const orders = await query
    .where('status', 'in', paidStatuses)
    .orderBy('seq')
    .limit(mostOrders)
    .execute();
  return {
    paid: orders
      .flatMap(({ lines }) => lines)
      .map(({ product, quantity, addOns, targets }) => ({
        product,
        quantity,
        addOns: addOns.filter(({ included }) => !included).map(({ key }) => key),
        ...(targets.length > 0 && { licenceIds: targets.map((licence) => licence.id) }),
      })),
  };
}
