import type { Ledger } from '../domain/schema/ledger';

const addressColumns = [
  ['licences', 'ownerEmail'],
  ['licences', 'holderEmail'],
  ['orders', 'email'],
  ['subscriptions', 'ownerEmail'],
  ['transfers', 'fromEmail'],
  ['transfers', 'toEmail'],
  ['history', 'email'],
] as const;

export async function moveBelongings(ledger: Ledger, from: string, to: string): Promise<void> {
  for (const [table, column] of addressColumns) {
    await ledger.updateTable(table).set(column, to).where(column, '=', from).execute();
  }
}
