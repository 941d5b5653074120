import { readLinks } from '../domain/downloads/links';
import { isCovered, readVersionsOf, type Version } from '../domain/downloads/versions';
import { licenceState, validUntil, type LicenceRow } from '../domain/licences/licence-state';
import type { Db } from '../domain/schema/tables';
import type { Shop } from '../domain/shop';

export interface OfferedVersion {
  version: string;
  releasedAt: string;
  notes: string;
  fileName: string;
  size: number;
  sha256: string;
  /** Null where the licence does not cover it. */
  url: string | null;
}

/** Why a licence gets no file at all. */
export function barOn(licence: LicenceRow, now: Date): 'expired' | 'suspended' | 'revoked' | null {
  const { status } = licenceState(licence, now);
  if (status !== 'active') return status;
  const end = validUntil(licence, now);
  return end && end <= now ? 'expired' : null;
}

export function mayDownload(licence: LicenceRow, version: Version, now: Date): boolean {
  return !barOn(licence, now) && isCovered(version, licenceState(licence, now).endsAt);
}

/** The one list behind the account, the mail's page and the simulator's check. Newest first. */
export async function offerVersions(
  shop: Shop,
  db: Db,
  licence: LicenceRow,
): Promise<OfferedVersion[]> {
  const now = shop.now();
  const links = await readLinks(shop, db);
  return (await readVersionsOf(shop, db, licence.product)).map((version) => ({
    version: version.name,
    releasedAt: version.releasedAt.toISOString(),
    notes: version.notes,
    fileName: version.fileName,
    size: version.size,
    sha256: version.sha256 ?? '',
    url: mayDownload(licence, version, now) ? links.fileUrl(licence, version.id) : null,
  }));
}
