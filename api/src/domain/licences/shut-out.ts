import { anyOf } from '../../platform/database/sql';
import type { Ledger } from '../schema/ledger';

/**
 * Clears the licences' devices and cancels their open transfers. Change the licences' own rows
 * first: that waits for any activation under way, so its device is cleared with the others.
 */
export async function shutOut(ledger: Ledger, ids: readonly string[]): Promise<void> {
  await ledger.deleteFrom('devices').where('licenceId', '=', anyOf(ids)).execute();
  await ledger
    .updateTable('transfers')
    .set({ status: 'cancelled' })
    .where('licenceId', '=', anyOf(ids))
    .where('status', '=', 'open')
    .execute();
}
