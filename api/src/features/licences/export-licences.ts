import { findProduct } from '@aerodeck/shared-domain';
import { deviceCount, licenceState } from '../../domain/licences/licence-state';
import { selectOwned } from '../../domain/licences/list-licences';
import type { Shop } from '../../domain/shop';
import { writeCsv } from '../../platform/spreadsheets/write-csv';
import { daysIn } from '../../platform/time';

const header = [
  ...['key', 'product', 'title', 'kind', 'status', 'add_ons', 'purchased', 'last_day'],
  ...['next_payment', 'next_payment_eur_excl_vat', 'billed', 'overdue'],
  ...['holder', 'holder_name', 'class', 'devices'],
];

/** Every licence of the owner, oldest first. */
export async function exportOwnLicences(
  shop: Shop,
  ownerId: string,
  timeZone?: string,
): Promise<string> {
  const licences = await selectOwned(shop, ownerId, {})
    .select(deviceCount.as('deviceCount'))
    .orderBy('licences.seq')
    .execute();
  const now = shop.now();
  const { day, lastDay } = daysIn(timeZone);
  const rows = licences.map((licence) => {
    const { status, covers, endsAt, nextPayment } = licenceState(licence, now);
    return [
      licence.key,
      licence.product,
      findProduct(shop.everSold, licence.product)?.title ?? licence.title,
      licence.kind,
      covers === 'use' ? 'support-ended' : status,
      licence.addOns.join(' '),
      day(licence.purchasedAt),
      status === 'revoked' ? null : lastDay(endsAt),
      nextPayment && day(nextPayment.date),
      nextPayment && (nextPayment.amount / 100).toFixed(2),
      nextPayment && nextPayment.interval,
      nextPayment?.overdue ? 'yes' : null,
      licence.holderEmail,
      licence.holderName,
      licence.className,
      String(licence.deviceCount),
    ];
  });
  return writeCsv([header, ...rows]);
}
