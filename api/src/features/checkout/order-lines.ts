import { createHash } from 'node:crypto';
import type { OrderRequest, PlacedOrder } from '@aerodeck/shared-domain';
import { codeIsForNothing, offerCode } from '../../domain/codes/offer-code';
import { findOrderBy, type OrderRow } from '../../domain/orders/order';
import type { Shop } from '../../domain/shop';
import { conflict } from '../../platform/http/problem';
import { creditedPartner, discountDraft } from './discount-draft';
import { checkInvoiceable, checkShownTotal, draftOrder } from './draft-order';
import { placeOrder, type ClaimingDraft } from './place-order';

/** Orders a cart's lines at today's prices. */
export function orderLines(
  shop: Shop,
  request: OrderRequest,
  idempotencyKey: string | undefined,
): Promise<PlacedOrder> {
  const { email, handOffId, invoice: invoiceTo } = request;
  const requestHash = createHash('sha256').update(JSON.stringify(request)).digest('base64url');
  return placeOrder(shop, {
    ...{ email, handOffId, invoiceTo, idempotencyKey, requestHash },
    async findEarlier() {
      const order =
        idempotencyKey && (await findOrderBy(shop.db, 'idempotencyKey', idempotencyKey));
      if (!order) return undefined;
      if (order.requestHash === requestHash && isReplayable(shop, order)) return order;
      throw conflict('idempotency-key-reused', 'This Idempotency-Key was used for another order.');
    },
    async draft() {
      const draft = await draftWithCode(shop, request);
      if (invoiceTo) checkInvoiceable(draft);
      checkShownTotal([draft], request.total);
      return draft;
    },
  });
}

async function draftWithCode(shop: Shop, request: OrderRequest): Promise<ClaimingDraft> {
  const { quote, ...listed } = await draftOrder(shop, request);
  const offer = request.code ? await offerCode(shop, request, quote) : undefined;
  const partner = await creditedPartner(shop, request.partner, offer?.code);
  if (!offer) return { ...listed, partner };
  const { draft } = await discountDraft(shop, listed, quote, offer.terms);
  if (!draft.codeDiscount && !offer.firstOrderId) throw codeIsForNothing(offer.terms);
  return { ...draft, partner, claim: offer };
}

/** A replay gives the token that shows the keys, and a program's Idempotency-Key may be easy to guess. */
function isReplayable(shop: Shop, { status, createdAt }: OrderRow): boolean {
  return status === 'pending' || shop.now().getTime() - createdAt.getTime() < 3_600_000;
}
