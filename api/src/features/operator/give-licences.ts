import {
  billingInterval,
  findProduct,
  isLicensed,
  type Catalogue,
  type LicensedProduct,
} from '@aerodeck/shared-domain';
import { sql, type RawBuilder } from 'kysely';
import { customerAt } from '../../domain/customers/customers';
import { lockCustomers } from '../../domain/customers/lock-customers';
import type { Acting } from '../../domain/history/acting';
import { issueLicences, type Grant, type LicenceDraft } from '../../domain/licences/issue-licences';
import { extendedUntil } from '../../domain/licences/licence-state';
import type { Shop } from '../../domain/shop';
import { inTurn } from '../../platform/database/take-turns';
import { badRequest, conflict } from '../../platform/http/problem';
import { mailKeys } from './mail-keys';
import { hasId, readLicences } from './read-licences';
import { recordChange } from './record-change';
import type { LicenceChange } from './schemas';
import { endOfTerm, type Term } from './term';

export interface Gift extends Term {
  email: string;
  product: string;
  quantity: number;
  addOns: string[];
  /** A second request with the same one issues nothing more. */
  requestId?: string;
}

/** Issues licences that no payment stands behind, and mails their keys. They do not renew. */
export function giveLicences(shop: Shop, gift: Gift, by: Acting): Promise<LicenceChange> {
  const product = findProduct(shop.catalogue, gift.product);
  if (!product || !isLicensed(product)) {
    throw badRequest(
      'unknown-product',
      `${gift.product} is not a Suite or trainer in the catalogue.`,
    );
  }
  const { email, quantity, requestId } = gift;
  const now = shop.now();
  const endsAt =
    gift.days || gift.until
      ? endOfTerm(gift, now)
      : extendedUntil(now, now, billingInterval(product) ?? 'annual');
  const addOns = addOnsOf(shop.catalogue, product, gift.addOns);
  const draft: Omit<LicenceDraft, 'ownerId'> = {
    product: product.key,
    title: product.title,
    kind: product.kind,
    source: 'operator',
    purchasedAt: now,
    grants: [
      { kind: 'licence' },
      { kind: 'period', endsAt },
      ...addOns.map((addOn): Grant => ({ kind: 'add-on', addOn })),
    ],
  };

  return inTurn(shop.db, async (db) => {
    const { id: ownerId } = await customerAt(db, email);
    const tx = await lockCustomers(db, [ownerId]);
    const earlier = requestId ? await readLicences(tx, shop, issuedBy(ownerId, requestId)) : [];
    if (earlier.length > 0) {
      if (earlier.length === quantity && earlier[0]?.product === product.key) {
        return { changed: quantity, licences: earlier };
      }
      throw conflict('issued-already', `An earlier try has issued other licences to ${email}.`);
    }
    const ids = (await issueLicences(tx, quantity, { ...draft, ownerId })).map(({ id }) => id);
    const licences = await readLicences(tx, shop, hasId(ids));
    await mailKeys(tx, shop, email, 'We have issued the following to you.', licences);
    const entry = { kind: 'licence-issued', customerId: ownerId, detail: { requestId } };
    const done = ids.map((licenceId) => ({ ...entry, licenceId }));
    await recordChange(tx, shop, by, done);
    return { changed: quantity, licences };
  });
}

function issuedBy(ownerId: string, requestId: string): RawBuilder<boolean> {
  return sql`licences.id in (
    select licence_id from history where customer_id = ${ownerId} and detail->>'requestId' = ${requestId}
  )`;
}

function addOnsOf(catalogue: Catalogue, product: LicensedProduct, wanted: string[]): string[] {
  const chosen = wanted.map((key) => {
    const addOn = findProduct(catalogue, key);
    const fits = product.kind === 'suite' && addOn?.aircraft === product.aircraft;
    if (fits && addOn.kind === 'add-on') return addOn.key;
    throw badRequest('unknown-add-on', `${key} is not an add-on for ${product.title}.`);
  });
  return [...new Set([...(product.kind === 'suite' ? product.includedAddOns : []), ...chosen])];
}
