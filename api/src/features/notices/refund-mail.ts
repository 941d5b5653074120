import { findProduct } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import { intoAccount } from '../../domain/licences/keys-mail';
import { readPayment } from '../../domain/payments/read-payment';
import { selectRows } from '../../domain/schema/rows';
import { listSubscriptions } from '../../domain/subscriptions/list-subscriptions';
import { inMajorUnits } from '../../platform/currency';
import { anyOf } from '../../platform/database/sql';
import { formatDay } from '../../platform/time';
import { explainCover, readOwned } from './describe-cover';
import { describeNextPayment } from './subscription-mail';
import type { Writer } from './writer';

export const refunded: Writer = async (shop, { subjectId: id, ownerId, subscriptionId }) => {
  const { db, catalogue } = shop;
  const refund = await selectRows(db, 'adjustments', { id }).executeTakeFirstOrThrow();
  const payment = await readPayment(db, refund.paymentId);
  if (!payment) return null;
  const lineIds = payment.lines
    .filter((line) => line.refunded)
    .map((line) => line.id)
    .filter((line) => refund.whole || refund.items.some(({ lineId }) => lineId === line));
  const undone = sql`select licence_id from grants where line_id = ${anyOf(lineIds)}`;
  const licences = await readOwned(shop, ownerId, sql`licences.id in (${undone})`);
  const grants = await selectRows(db, 'grants', { lineId: lineIds, kind: 'add-on' }).execute();
  const kept = new Map(
    licences.filter(({ standing }) => standing !== 'revoked').map((one) => [one.id, one.addOns]),
  );
  const lost = grants.flatMap(({ licenceId, addOn }) =>
    addOn && kept.get(licenceId)?.includes(addOn) === false ? addOn : [],
  );
  const [subscription] = subscriptionId
    ? await listSubscriptions(shop, ownerId, subscriptionId)
    : [];

  const amount = formatAmount(refund.total, payment.currency);
  const invoice = payment.invoiceNumber ? ` (invoice ${payment.invoiceNumber})` : '';
  return {
    subject: `We have refunded ${amount}`,
    paragraphs: [
      `We have refunded ${amount}, including any VAT, of your payment of ${formatDay(payment.paidAt)}${invoice}. It goes back the way that you paid, and may take some days to arrive.`,
      licences.length > 0
        ? 'This is where the licences that it paid for now stand:'
        : 'This changes none of your licences.',
      ...explainCover(shop, licences),
      ...[...new Set(lost)].map(
        (key) => `No longer included: ${findProduct(catalogue, key)?.title ?? key}.`,
      ),
      ...(subscription ? [describeNextPayment(subscription)] : []),
      ...intoAccount(shop, 'See your orders', '/my/orders'),
    ],
  };
};

function formatAmount(minorUnits: number, currency: string): string {
  const format = new Intl.NumberFormat('en-GB', { style: 'currency', currency });
  return format.format(inMajorUnits(minorUnits, currency));
}
