import type { LicensedProduct } from '@aerodeck/shared-domain';
import { licenceState, validUntil, type LicenceRow } from '../../domain/licences/licence-state';
import { addDays } from '../../platform/time';

/** What a token lets one device run. Installed programs read these names, so they never change. */
export type Entitlement = {
  /** The licence's id, which outlasts its key. */
  sub: string;
  deviceId: string;
  product: string;
  kind: 'suite' | 'trainer';
  aircraft: string;
  platform: string | null;
  addOns: string[];
  validUntil: string | null;
  updatesUntil: string;
  commercialUse: boolean;
  hoursPerDay: number | null;
  hardwareCdu: boolean;
};

export function entitlementOf(
  licence: LicenceRow,
  product: LicensedProduct,
  deviceId: string,
  now: Date,
): Entitlement {
  const { commercialUse, hoursPerDay, hardwareCdu } = product.terms;
  return {
    sub: licence.id,
    deviceId,
    product: product.key,
    kind: licence.kind,
    aircraft: product.aircraft,
    platform: product.kind === 'trainer' ? product.platform : null,
    addOns: licence.addOns,
    validUntil: validUntil(licence, now)?.toISOString() ?? null,
    updatesUntil: licenceState(licence, now).endsAt.toISOString(),
    commercialUse,
    hoursPerDay,
    hardwareCdu,
  };
}

/** How long a token given now works offline: never past the end of the licence or its course. */
export function offlineUntil(licence: LicenceRow, product: LicensedProduct, now: Date): Date {
  const longest = addDays(now, product.terms.offlineDays);
  const end = validUntil(licence, now);
  return end && end < longest ? end : longest;
}
