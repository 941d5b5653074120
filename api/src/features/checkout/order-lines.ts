import { createHash } from 'node:crypto';
import type { OrderRequest, PlacedOrder } from '@aerodeck/shared-domain';
import { findOrderBy } from '../../domain/orders/order';
import type { Shop } from '../../domain/shop';
import { conflict } from '../../platform/http/problem';
import { checkInvoiceable, checkShownTotal, draftOrder } from './draft-order';
import { placeOrder } from './place-order';

/** Orders a cart's lines at today's prices. `admit` may turn a new order away. */
export function orderLines(
  shop: Shop,
  request: OrderRequest,
  idempotencyKey: string | undefined,
  admit: () => Promise<void>,
): Promise<PlacedOrder> {
  const { email, handOffId, invoice: invoiceTo } = request;
  const requestHash = createHash('sha256').update(JSON.stringify(request)).digest('base64url');
  return placeOrder(shop, {
    ...{ email, handOffId, invoiceTo, idempotencyKey, requestHash },
    async findEarlier() {
      const order =
        idempotencyKey && (await findOrderBy(shop.db, 'idempotencyKey', idempotencyKey));
      if (!order || order.requestHash === requestHash) return order || undefined;
      throw conflict('idempotency-key-reused', 'This Idempotency-Key was used for another order.');
    },
    async draft() {
      const draft = await draftOrder(shop, request);
      if (invoiceTo) checkInvoiceable(draft);
      checkShownTotal([draft], request.total);
      await admit();
      return draft;
    },
  });
}
