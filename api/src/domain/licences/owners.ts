import { updateRows } from '../schema/rows';
import type { Locked } from '../schema/tables';

export async function setOwner(tx: Locked, ids: readonly string[], ownerId: string): Promise<void> {
  await updateRows(tx, 'licences', ids, { ownerId });
}

export async function reassignLicences(tx: Locked, from: string, to: string): Promise<void> {
  for (const column of ['ownerId', 'holderId'] as const) {
    await tx.updateTable('licences').set(column, to).where(column, '=', from).execute();
  }
  for (const column of ['fromId', 'toId'] as const) {
    await tx.updateTable('transfers').set(column, to).where(column, '=', from).execute();
  }
}
