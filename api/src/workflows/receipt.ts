import { formatPrice, type Receipt } from '@aerodeck/shared-domain';
import type { OrderRow } from '../domain/orders/order';
import { readPayment } from '../domain/payments/read-payment';
import { selectRows } from '../domain/schema/rows';
import type { Shop } from '../domain/shop';
import { listSubscriptions } from '../domain/subscriptions/list-subscriptions';
import { formatDay } from '../platform/time';

/** What was paid for an order and what comes next, for its confirmation and for its mail. */
export async function readReceipt(shop: Shop, order: OrderRow): Promise<Receipt | null> {
  const payment = await readPayment(shop.db, order.transactionId ?? '');
  if (payment?.currency !== 'EUR') return null;
  const { net, total, lines, subscriptionId } = payment;
  const billed = lines.reduce((sum, line) => sum + line.total, 0);
  // A VAT number that is added to an open invoice takes its VAT off as a credit.
  const withVat = order.invoiceTo?.taxNumber && total === net ? net : billed;
  const [subscription] = subscriptionId
    ? await listSubscriptions(shop, order.customerId, subscriptionId)
    : [];
  return {
    net,
    vat: withVat - net,
    credit: withVat - total,
    total,
    renewal: subscription?.nextPayment
      ? { ...subscription.nextPayment, interval: subscription.interval }
      : await renewalAfterHold(shop, order, subscriptionId),
  };
}

/** The keys of a held order are mailed before the job has resumed its subscription. */
async function renewalAfterHold(
  { db }: Shop,
  { status, lines }: OrderRow,
  id: string | null,
): Promise<Receipt['renewal']> {
  if (!id || status !== 'fulfilled') return null;
  const stopped = selectRows(db, 'subscriptions', { id, status: 'active', stoppedForHold: true });
  const { periodEndsAt, interval } = (await stopped.executeTakeFirst()) ?? {};
  if (!periodEndsAt || !interval) return null;
  const amount = lines.reduce((sum, line) => sum + line.quantity * (line.renewal?.amount ?? 0), 0);
  return { date: periodEndsAt.toISOString(), amount, interval };
}

const euros = (cents: number): string => formatPrice(cents, 'en-GB');

export function describeCode({ code, codeDiscount }: OrderRow): string[] {
  return codeDiscount > 0 ? [`The code ${code} took ${euros(codeDiscount)} off this order.`] : [];
}

export function describeReceipt({ net, vat, credit, total, renewal }: Receipt): string[] {
  const paid =
    `You paid ${euros(total)}: ${euros(net)} plus ${euros(vat)} VAT` +
    (credit > 0 ? `, less ${euros(credit)} of your credit.` : '.');
  if (!renewal) return [paid];
  return [
    paid,
    `The first renewal is on ${formatDay(new Date(renewal.date))}: ${euros(renewal.amount)} plus ` +
      `VAT, and the same every ${renewal.interval === 'annual' ? 'year' : 'month'} after that. ` +
      'You can cancel it in your account at any time.',
  ];
}
