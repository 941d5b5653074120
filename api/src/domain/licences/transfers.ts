import { randomUUID } from 'node:crypto';
import type { Transfer } from '@aerodeck/shared-domain';
import type { RawBuilder } from 'kysely';
import { insertAll } from '../schema/rows';
import type { Locked, Tables } from '../schema/tables';

export async function openTransfer(
  tx: Locked,
  offer: Omit<Tables['transfers'], 'id' | 'status'>,
): Promise<string> {
  const id = randomUUID();
  await insertAll(tx, 'transfers', [{ ...offer, id, status: 'open' }]);
  return id;
}

/** Ends those of the transfers that are open. */
export async function closeTransfers(
  tx: Locked,
  which: RawBuilder<boolean>,
  status: Transfer['status'],
): Promise<void> {
  await tx
    .updateTable('transfers')
    .set({ status })
    .where(which)
    .where('status', '=', 'open')
    .execute();
}
