import type { Selectable } from 'kysely';
import type { Ledger } from '../database/ledger';
import { anyOf } from '../database/sql';
import type { OrderLine, Tables } from '../database/tables';
import { selectLicences, type LicenceRow } from '../licences/licence-state';
import type { Payment } from '../payments/read-payment';

export type OrderRow = Selectable<Tables['orders']>;

/** Why a paid order cannot be fulfilled without the operator, if it cannot. */
export async function reasonToHold(
  ledger: Ledger,
  order: OrderRow,
  payment: Payment,
): Promise<string | undefined> {
  if (order.status === 'cancelled') return 'It was paid after the buyer had replaced it.';
  const [paid, ordered] = [payment.lines, order.items].map((items) =>
    items
      .map(({ priceId, quantity }) => `${quantity} × ${priceId}`)
      .sort()
      .join(', '),
  );
  if (paid !== ordered) return `Ordered ${ordered}, but paid for ${paid}.`;
  if (payment.currency !== 'EUR' || payment.net !== order.total) {
    return `Ordered for ${order.total} cents (EUR), but paid ${payment.net} (${payment.currency}).`;
  }
  if (order.lines.some(({ renewal }) => renewal) && !payment.subscriptionId) {
    return 'Paddle began no subscription for the recurring items.';
  }

  for (const line of order.lines.filter(({ targets }) => targets.length > 0)) {
    const rows = await selectLicences(ledger)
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

function changeSince(
  order: OrderRow,
  line: OrderLine,
  paidUntil: Date,
  licence: LicenceRow | undefined,
): string | undefined {
  if (licence?.ownerEmail !== order.email) return 'has left its owner';
  if (licence.standing === 'revoked') return 'has been revoked';
  if (licence.addOns.includes(line.product)) return 'has got this add-on';
  if (line.renewal && (licence.renews || licence.paidUntil > paidUntil)) {
    return 'has got other support';
  }
  return undefined;
}
