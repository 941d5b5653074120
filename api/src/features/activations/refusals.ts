import type { LicensedProduct } from '@aerodeck/shared-domain';
import { licenceStatus, type LicenceRow } from '../../domain/licences/licence-state';
import { placeKeptUntil } from '../../domain/licences/offline-devices';
import type { Shop } from '../../domain/shop';
import { ProblemError } from '../../platform/http/problem';
import { formatLastDay } from '../../platform/time';

// Installed programs act on these codes, so they never change.
const refusals = {
  'unknown-key': [404, 'This licence key is not known. Check it for typing mistakes.'],
  'licence-revoked': [403, 'This licence has been revoked.'],
  'licence-suspended': [403, 'This licence is suspended. Please contact support.'],
  'licence-expired': [403, 'This licence has expired.'],
  'device-limit': [409, 'This licence is in use on all the devices that it allows.'],
  'device-not-activated': [409, 'This device is not activated, or has been freed.'],
  'activated-offline': [409, 'This device was activated offline, and keeps its place.'],
  'offline-not-allowed': [409, 'This licence cannot be activated offline.'],
  'invoice-unpaid': [409, 'The invoice for this licence is overdue. Try again once it is paid.'],
  'rate-limited': [429, 'Too many unknown keys were tried. Check the key and wait a minute.'],
} as const;

type Place = { keptUntil: Date | null };

export function refuse(code: keyof typeof refusals, detail?: string): ProblemError {
  const [status, usualDetail] = refusals[code];
  return new ProblemError(status, code, detail ?? usualDetail);
}

export function refuseUnusable(licence: LicenceRow, now: Date): void {
  const status = licenceStatus(licence, now);
  if (status !== 'active') throw refuse(`licence-${status}`);
  if (licence.courseEndsAt && licence.courseEndsAt <= now) {
    throw refuse('licence-expired', 'The course that this seat was given for has ended.');
  }
}

export function refuseFull(shop: Shop, product: LicensedProduct, taken: Place[], now: Date): void {
  const { deviceLimit } = product.terms;
  if (taken.length < deviceLimit) return;
  const devices = deviceLimit === 1 ? 'one device' : `${deviceLimit} devices`;
  const kept = taken.flatMap((place) => placeKeptUntil(place, now)?.getTime() ?? []);
  const advice =
    kept.length < deviceLimit
      ? `Free one at ${shop.shopUrl}/licenses.`
      : `Offline activation keeps every place until ${formatLastDay(new Date(Math.min(...kept)))}, and only support can free one sooner.`;
  throw refuse('device-limit', `This licence has reached its limit of ${devices}. ${advice}`);
}

export function refuseKept(device: Place, now: Date): void {
  const until = placeKeptUntil(device, now);
  if (!until) return;
  const detail = `This device was activated offline, so it keeps its place until ${formatLastDay(until)}. Only support can free it sooner.`;
  throw refuse('activated-offline', detail);
}
