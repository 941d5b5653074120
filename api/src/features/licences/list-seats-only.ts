import type { LicencePage, LicenceQuery } from '@aerodeck/shared-domain';
import { listLicences } from '../../domain/licences/list-licences';
import type { Shop } from '../../domain/shop';

/** What an instructor sees of an account's licences: its seats, and nothing of their billing. */
export async function listSeatsOnly(
  shop: Shop,
  ownerId: string,
  query: LicenceQuery & { limit: number },
): Promise<LicencePage> {
  if (query.kind === 'suite' || query.subscriptionId) return { licences: [], next: null };
  const { licences, next } = await listLicences(shop, ownerId, { ...query, kind: 'trainer' });
  const seats = licences.map((seat) => ({
    ...seat,
    subscriptionId: null,
    state: { ...seat.state, nextPayment: null },
  }));
  return { licences: seats, next };
}
