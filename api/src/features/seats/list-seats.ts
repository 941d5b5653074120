import type { HeldSeatPage, SeatExportQuery } from '@aerodeck/shared-domain';
import type { Customer } from '../../domain/customers/customers';
import { spellClass } from '../../domain/licences/class-names';
import {
  licenceState,
  licenceStatus,
  selectLicences,
  type LicenceRow,
} from '../../domain/licences/licence-state';
import { readLicencePage, selectOwned } from '../../domain/licences/list-licences';
import type { Shop } from '../../domain/shop';
import { writeCsv } from '../../platform/spreadsheets/write-csv';
import { daysIn } from '../../platform/time';

export async function listHeldSeats(
  shop: Shop,
  holder: Customer,
  page: { limit: number; after?: string },
): Promise<HeldSeatPage> {
  const held = selectLicences(shop.db).where('licences.holderId', '=', holder.id);
  const { licences, next } = await readLicencePage(shop, held, page);
  const seats = licences.map((licence) => {
    const { id, key, product, title, status, download, terms, deviceCount, courseEnd } = licence;
    return {
      ...{ id, key, product, title, status, download, terms, deviceCount, courseEnd },
      hasVersions: licence.hasVersions,
      useToday: licence.useToday,
      assignedBy: licence.ownerEmail,
      className: licence.holder?.className ?? null,
      validUntil: licence.validUntil?.toISOString() ?? licence.state.endsAt,
    };
  });
  return { seats, next };
}

/** The file also serves as a roster. */
export async function exportSeats(
  shop: Shop,
  owner: Customer,
  { timeZone, ...filters }: SeatExportQuery,
): Promise<string> {
  const className = await spellClass(shop.db, owner.id, filters.className);
  const seats = await selectOwned(shop, owner.id, { ...filters, className, kind: 'trainer' })
    .orderBy('licences.seq')
    .execute();
  const now = shop.now();
  const { lastDay } = daysIn(timeZone);
  const lastDayOf = (seat: LicenceRow): string | null => {
    const { endsAt } = licenceState(seat, now);
    return seat.courseEndsAt && seat.courseEndsAt < endsAt ? seat.courseLastDay : lastDay(endsAt);
  };
  const rows = seats.map((seat) => [
    seat.key,
    seat.product,
    licenceStatus(seat, now),
    lastDayOf(seat),
    seat.holderEmail,
    seat.holderName,
    seat.className,
  ]);
  const header = ['key', 'product', 'status', 'valid_until', 'email', 'name', 'class'];
  return writeCsv([header, ...rows]);
}
