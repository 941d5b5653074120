import { randomUUID } from 'node:crypto';
import { lookupKey } from '@aerodeck/shared-domain/readers';
import type { Insertable } from 'kysely';
import { insertAll } from '../schema/rows';
import type { Locked, Tables } from '../schema/tables';
import { deriveLicences } from './derive-licences';
import { makeKey } from './licence-key';

export type Grant = Omit<Insertable<Tables['grants']>, 'licenceId'>;

export type LicenceDraft = Pick<
  Insertable<Tables['licences']>,
  'product' | 'title' | 'kind' | 'ownerId' | 'source' | 'orderId' | 'purchasedAt'
> & { grants: readonly Grant[] };

/** Makes so many licences that differ only in their ids and keys. */
export async function issueLicences(
  tx: Locked,
  quantity: number,
  { grants, ...draft }: LicenceDraft,
): Promise<{ id: string; key: string }[]> {
  const rows = Array.from({ length: quantity }, () => {
    const [id, key] = [randomUUID(), makeKey()];
    return { ...draft, id, key, lookupKey: lookupKey(key), paidUntil: draft.purchasedAt };
  });
  await insertAll(tx, 'licences', rows);
  const given = rows.flatMap(({ id }) => grants.map((grant) => ({ ...grant, licenceId: id })));
  await addGrants(tx, given);
  return rows;
}

/** Gives licences a period or an add-on. */
export async function addGrants(
  tx: Locked,
  grants: readonly Insertable<Tables['grants']>[],
): Promise<void> {
  await insertAll(tx, 'grants', grants);
  await deriveLicences(tx, [...new Set(grants.map(({ licenceId }) => licenceId))]);
}
