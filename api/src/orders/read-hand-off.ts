import type { HandOffStatus } from '@aerodeck/shared-domain';
import type { Db } from '../database/tables';

/** A hand-off takes two payments at most. The rest is room for a link that was shared. */
const mostOrders = 10;

/** Tells the site that made a hand-off which lines were paid, and nothing of who paid. */
export async function readHandOff(db: Db, id: string): Promise<HandOffStatus> {
  const orders = await db
    .selectFrom('orders')
    .select('lines')
    .where('handOffId', '=', id)
    .where('status', 'not in', ['pending', 'cancelled'])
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
