import { selectLicences, type LicenceRow } from '../domain/licences/licence-state';
import type { OrderRow } from '../domain/orders/order';
import type { Payment } from '../domain/payments/read-payment';
import type { OrderLine } from '../domain/schema/order-tables';
import type { Locked } from '../domain/schema/tables';
import { anyOf } from '../platform/database/sql';

/** Why a paid order cannot be fulfilled without the operator, if it cannot. */
export async function reasonToHold(
  tx: Locked,
  order: OrderRow,
  payment: Payment,
): Promise<string | undefined> {
  if (order.status === 'cancelled') {
    return order.reservedUntil
      ? `It was paid after it had been cancelled, and had given up its use of the code ${order.code}.`
      : 'It was paid after the buyer had replaced it.';
  }
  const [paid, ordered] = [payment.lines, order.items].map((items) =>
    items
      .map(({ priceId, quantity }) => `${quantity} × ${priceId}`)
      .sort()
      .join(', '),
  );
  if (paid !== ordered) return `Ordered ${ordered}, but paid for ${paid}.`;
  if (payment.currency !== 'EUR' || payment.net !== order.total) {
    return `Ordered for ${order.total} cents (EUR), but paid ${payment.net} (${payment.currency}).${likelyCause(order, payment)}`;
  }
  if (order.invoiceTo && payment.total < payment.net) {
    return `Invoiced for ${payment.net} cents before VAT, but a credit left ${payment.total} to pay.`;
  }
  if (order.lines.some(({ renewal }) => renewal) && !payment.subscriptionId) {
    return 'Paddle began no subscription for the recurring items.';
  }

  for (const line of order.lines.filter(({ targets }) => targets.length > 0)) {
    const rows = await selectLicences(tx)
      .where('licences.id', '=', anyOf(line.targets.map(({ id }) => id)))
      .execute();
    const licences = new Map(rows.map((row) => [row.id, row]));
    for (const { id, paidUntil } of line.targets) {
      const change = changeSince(order, line, new Date(paidUntil), licences.get(id));
      if (change) return `Since the order was placed, licence ${id} ${change}.`;
    }
  }
  return undefined;
}

function likelyCause({ total }: OrderRow, { currency, net }: Payment): string {
  if (currency !== 'EUR') return ' Turn off automatic currency conversion at Paddle.';
  return net < total ? ' Paddle’s checkout recovery may have added a discount.' : '';
}

function changeSince(
  order: OrderRow,
  line: OrderLine,
  paidUntil: Date,
  licence: LicenceRow | undefined,
): string | undefined {
  if (licence?.ownerId !== order.customerId) return 'has left its owner';
  if (licence.standing === 'revoked') return 'has been revoked';
  if (licence.addOns.includes(line.product)) return 'has got this add-on';
  const isRenewed = licence.renews && !licence.periodRefunded;
  if (line.renewal && (isRenewed || licence.paidUntil > paidUntil)) {
    return line.kind === 'trainer' ? 'has been renewed' : 'has got other support';
  }
  return undefined;
}
