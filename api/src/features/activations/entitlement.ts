import type { LicensedProduct } from '@aerodeck/shared-domain';
import { licenceState, validUntil, type LicenceRow } from '../../domain/licences/licence-state';
import type { Shop } from '../../domain/shop';

/** What a token lets one device run. Installed programs read these names, so they never change. */
export type Claims = {
  iss: string;
  iat: number;
  exp: number;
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

export function claimsOf(
  shop: Shop,
  licence: LicenceRow,
  product: LicensedProduct,
  deviceId: string,
  { now, until }: { now: Date; until: Date },
): Claims {
  const { commercialUse, hoursPerDay, hardwareCdu } = product.terms;
  // A token keeps real time, even where the clock of licence dates runs ahead of it.
  const issuedAt = Date.now();
  return {
    iss: shop.shopUrl,
    iat: Math.floor(issuedAt / 1000),
    exp: Math.floor((issuedAt + until.getTime() - now.getTime()) / 1000),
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
