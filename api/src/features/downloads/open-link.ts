import { licenceIdOf, readLinks, type FileLink } from '../../domain/downloads/links';
import { selectReleased, type Version } from '../../domain/downloads/versions';
import { selectLicences, type LicenceRow } from '../../domain/licences/licence-state';
import type { Shop } from '../../domain/shop';
import { ProblemError } from '../../platform/http/problem';
import { idSchema } from '../../platform/http/schemas';
import { barOn, mayDownload } from '../../workflows/offer-versions';

export async function findLicence({ db }: Shop, given?: string): Promise<LicenceRow | undefined> {
  const id = idSchema.safeParse(given).data;
  return id ? selectLicences(db).where('licences.id', '=', id).executeTakeFirst() : undefined;
}

export const deadLink = (): ProblemError =>
  new ProblemError(
    403,
    'link-invalid',
    'This download link does not work. It may be cut short, or its licence may have a new key.',
  );

export async function openPass(shop: Shop, pass: string): Promise<LicenceRow | undefined> {
  const licence = await findLicence(shop, licenceIdOf(pass));
  return licence && (await readLinks(shop, shop.db)).isPassOf(licence, pass) ? licence : undefined;
}

/** The licence is looked at again, so a refund or a withdrawal also ends the links that are out. */
export async function openFileLink(
  shop: Shop,
  id: string,
  link: FileLink & { licence: string },
): Promise<{ version: Version; secondsLeft: number }> {
  const now = shop.now();
  const licence = await findLicence(shop, link.licence);
  if (!licence || !(await readLinks(shop, shop.db)).isSigned(licence, id, link)) throw deadLink();
  const secondsLeft = link.expires - Math.floor(now.getTime() / 1000);
  if (secondsLeft <= 0) {
    const detail = `This download link has expired. The link in your mail gives a new one, and so does ${shop.shopUrl}/licenses.`;
    throw new ProblemError(403, 'link-expired', detail);
  }
  const bar = barOn(licence, now);
  if (bar) throw refuseBarred(bar);
  const released = selectReleased(shop.db, now).where('id', '=', id);
  const version = await released.selectAll().executeTakeFirst();
  if (!version) throw new ProblemError(404, 'version-withdrawn', 'This version was withdrawn.');
  if (!mayDownload(licence, version, now)) {
    throw new ProblemError(403, 'not-covered', 'This licence does not cover this version.');
  }
  return { version, secondsLeft };
}

export function refuseBarred(bar: string): ProblemError {
  return new ProblemError(403, `licence-${bar}`, `This licence is ${bar}.`);
}
