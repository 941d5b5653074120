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

/** Makes one licence of each draft, in the same order. */
export async function issueLicences(
  tx: Locked,
  drafts: readonly LicenceDraft[],
): Promise<{ id: string; key: string }[]> {
  const licences = drafts.map(({ grants, ...draft }) => {
    const [id, key] = [randomUUID(), makeKey()];
    const row = { ...draft, id, key, lookupKey: lookupKey(key), paidUntil: draft.purchasedAt };
    return { row, grants };
  });
  const rows = licences.map(({ row }) => row);
  await insertAll(tx, 'licences', rows);
  await addGrants(
    tx,
    licences.flatMap(({ row, grants }) => grants.map((grant) => ({ ...grant, licenceId: row.id }))),
  );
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
