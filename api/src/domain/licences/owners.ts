import { updateRows } from '../schema/rows';
import type { Locked } from '../schema/tables';

export async function setOwner(tx: Locked, ids: readonly string[], ownerId: string): Promise<void> {
  await updateRows(tx, 'licences', ids, { ownerId });
}

export async function reassignHeldSeats(tx: Locked, from: string, to: string): Promise<void> {
  await updateRows(tx, 'licences', { holderId: from }, { holderId: to });
}

export async function reassignLicences(tx: Locked, from: string, to: string): Promise<void> {
  await updateRows(tx, 'licences', { ownerId: from }, { ownerId: to });
  await reassignHeldSeats(tx, from, to);
  for (const column of ['fromId', 'toId'] as const) {
    await tx.updateTable('transfers').set(column, to).where(column, '=', from).execute();
  }
}
