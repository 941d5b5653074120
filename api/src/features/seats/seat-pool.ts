import type { RosterPreview } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import type { Customer } from '../../domain/customers/customers';
import { deviceCount, willEnd, type LicenceRow } from '../../domain/licences/licence-state';
import { selectOwned } from '../../domain/licences/list-licences';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { coverEndsAt } from '../../domain/subscriptions/renewal-terms';

interface FreeSeat extends LicenceRow {
  inUse: boolean;
  willEnd: boolean;
  endsAt: Date;
}

interface Pool {
  /** In the order in which they are given: unused before used, and renewing before ending. */
  free: FreeSeat[];
  /** The seats by their holders' addresses. */
  holders: Map<string | null, LicenceRow>;
}

export async function readPool(
  db: Db,
  shop: Shop,
  owner: Customer,
  product: string,
): Promise<Pool> {
  const seats = await selectOwned({ ...shop, db }, owner.id, {
    product,
    kind: 'trainer',
    status: 'active',
  })
    .select(sql<boolean>`${deviceCount} > 0`.as('inUse'))
    .select([willEnd.as('willEnd'), coverEndsAt(shop.now()).as('endsAt')])
    .orderBy('inUse')
    .orderBy('willEnd')
    .orderBy('licences.seq')
    .execute();
  return {
    free: seats.filter(({ holderEmail }) => !holderEmail),
    holders: new Map(seats.map((seat) => [seat.holderEmail, seat])),
  };
}

/** What an owner should know before giving these seats away. */
export function warningsFor(
  seats: FreeSeat[],
): Pick<RosterPreview, 'seatsInUse' | 'seatsEnding' | 'firstEndsAt'> {
  const ends = seats.filter((seat) => seat.willEnd).map(({ endsAt }) => endsAt.toISOString());
  return {
    seatsInUse: seats.filter(({ inUse }) => inUse).length,
    seatsEnding: ends.length,
    firstEndsAt: ends.sort()[0] ?? null,
  };
}
