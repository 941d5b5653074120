import { findProduct, formatPrice } from '@aerodeck/shared-domain';
import { emailOf } from '../domain/customers/customers';
import { readDownloads } from '../domain/downloads/read-downloads';
import { recordHistory } from '../domain/history/record-history';
import { issueLicences } from '../domain/licences/issue-licences';
import { keysMail } from '../domain/licences/keys-mail';
import { queueMail } from '../domain/mail/queue-mail';
import type { Payment } from '../domain/payments/read-payment';
import { selectRows } from '../domain/schema/rows';
import type { Locked } from '../domain/schema/tables';
import type { Shop } from '../domain/shop';
import { awaiting, endChange, type SeatIncrease } from '../domain/subscriptions/charged-changes';
import { linkLicences, repriceLinks, unlinkRevoked } from '../domain/subscriptions/links';
import { listSubscriptions } from '../domain/subscriptions/list-subscriptions';
import { requestSync } from '../domain/subscriptions/sync-queue';
import { formatDay } from '../platform/time';

/** Issues the new seats, moves the others to the new tier, and mails the keys. */
export async function addSeats(
  tx: Locked,
  shop: Shop,
  increase: SeatIncrease & { askedBy?: string | null },
  paid: {
    at: Date;
    licenceLineIds: (string | null)[];
    periodLineId: string | null;
    isFree?: boolean;
  },
): Promise<void> {
  const { subscriptionId, priceId, unitAmount, periodEndsAt } = increase;
  const { ownerId, email, orderId } = await selectRows(tx, 'subscriptions', { id: subscriptionId })
    .select(emailOf('ownerId').as('email'))
    .$narrowType<{ ownerId: string }>()
    .executeTakeFirstOrThrow();
  const product = findProduct(shop.everSold, increase.product);
  const title = product?.title ?? increase.product;
  const issued = await issueLicences(tx, increase.newSeats, {
    product: increase.product,
    title,
    kind: 'trainer',
    ownerId,
    source: 'seat-change',
    orderId,
    purchasedAt: paid.at,
    grants: [
      ...paid.licenceLineIds.map((lineId) => ({ kind: 'licence' as const, lineId })),
      { kind: 'period', lineId: paid.periodLineId, endsAt: periodEndsAt },
    ],
  });
  await repriceLinks(tx, subscriptionId, increase);
  // New seats share the others' past prices, so that all return to a tier on the same terms.
  const sibling = await tx
    .selectFrom('links')
    .innerJoin('licences', 'licences.id', 'links.licenceId')
    .select(['formerPriceIds', 'lineId'])
    .where('subscriptionId', '=', subscriptionId)
    .where('product', '=', increase.product)
    .where('state', '=', 'renewing')
    .orderBy('licences.seq')
    .limit(1)
    .executeTakeFirst();
  const links = issued.map(({ id }) => ({
    subscriptionId,
    licenceId: id,
    priceId,
    formerPriceIds: sibling?.formerPriceIds,
    unitAmount,
    lineId: paid.isFree ? sibling?.lineId : null,
    firstPeriodStartsAt: increase.periodStartsAt,
    paidThrough: periodEndsAt,
  }));
  await linkLicences(tx, links, paid.at);
  // A refund may have come while Paddle was being asked.
  await unlinkRevoked(
    tx,
    issued.map(({ id }) => id),
    paid.at,
  );

  const { seats, newSeats, askedBy: actorName } = increase;
  const entry = { at: paid.at, actorName, customerId: ownerId, orderId, subscriptionId };
  await recordHistory(tx, [
    { ...entry, kind: 'seats-added', actor: 'customer', detail: { seats, newSeats } },
  ]);
  const downloads = await readDownloads(shop, tx);
  const download = issued[0] && downloads.inMail({ ...issued[0], product: increase.product });
  const group = { title, keys: issued.map(({ key }) => key), download };
  // A reminder of the renewal may have gone out already, with the old amount.
  const [subscription] = await listSubscriptions({ ...shop, db: tx }, ownerId, subscriptionId);
  const next = subscription?.nextPayment;
  const renewal = next
    ? ` It renews on ${formatDay(new Date(next.date))}, for ${formatPrice(next.amount, 'en-GB')} plus VAT.`
    : '';
  const opening = `Your subscription now has ${seats} seats.${renewal} These keys are new.`;
  await queueMail(tx, shop, [keysMail(shop, email, opening, [group])]);
}

/** Finds the increase that a prorated charge was for. Returns a problem where there is none. */
export async function applySeatPayment(
  tx: Locked,
  shop: Shop,
  payment: Payment,
): Promise<string | undefined> {
  const released = selectRows(tx, 'seatChanges', { paymentId: payment.id });
  if (await released.executeTakeFirst()) return undefined;
  const charged = payment.lines.filter(({ quantity }) => quantity > 0);
  // What the new items replace comes as lines of negative quantity.
  const added = payment.lines.reduce((sum, { quantity }) => sum + quantity, 0);
  const priceIds = charged.map(({ priceId }) => priceId);
  const changes = await selectRows(tx, 'seatChanges', { priceId: priceIds })
    .where(awaiting(payment, shop.now()))
    .orderBy('createdAt', 'desc')
    .execute();
  const credited = changes.find(
    ({ seats, newSeats, paidFor }) => added === (paidFor ? seats - paidFor.quantity : newSeats),
  );
  const hasCredit = payment.lines.some(({ quantity }) => quantity < 0);
  const change = credited ?? changes.find(({ seats }) => !hasCredit && added === seats);
  const lineId = charged.find(({ priceId }) => priceId === change?.priceId)?.id;
  if (!change || !lineId) return payment.net > 0 ? describeUnasked(payment) : undefined;
  await addSeats(tx, shop, change, {
    at: payment.paidAt,
    licenceLineIds: [lineId],
    periodLineId: lineId,
  });
  await endChange(tx, { table: 'seatChanges', id: change.id }, 'done', payment.id);
  await requestSync(tx, [change.subscriptionId]);
  if (!credited) return 'Paddle gave no credit for the seats that were paid for. Refund those.';
  return payment.paidAt < change.periodEndsAt ? undefined : 'It was paid after its term had ended.';
}

/** Staff must grant or refund it by hand, so they need to know what it bought. */
function describeUnasked({ lines, periodEndsAt }: Payment): string {
  const total = (sign: number): number =>
    lines.reduce((sum, { quantity }) => sum + Math.max(0, sign * quantity), 0);
  const replaced = total(-1) > 0 ? ` in place of ${total(-1)}` : '';
  const until = periodEndsAt ? `, until ${formatDay(periodEndsAt)}` : '';
  return (
    'The shop did not ask for this change of subscription, and has granted nothing. ' +
    `It paid for a quantity of ${total(1)}${replaced}${until}.`
  );
}
