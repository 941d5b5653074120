import { selectRows } from '../../domain/schema/rows';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import type { PaddleSubscription } from '../../vendors/paddle/entities';
import { matchItems, type RenewedItem } from './match-items';
import type { LicenceEntry } from './read-licence-row';
import { inBatches, type OnProgress, type RowNote } from './report';

/** A running Paddle subscription that is to renew imported licences. */
export interface Adoption {
  atPaddle: PaddleSubscription;
  ownerEmail: string;
  periodStartsAt: Date;
  periodEndsAt: Date;
  items: Map<LicenceEntry, RenewedItem>;
}

/** Asks Paddle about each subscription that the rows name. It changes nothing, there or here. */
export async function planAdoptions(
  shop: Shop,
  entries: LicenceEntry[],
  onProgress: OnProgress,
): Promise<{ adoptions: Adoption[]; errors: RowNote[] }> {
  const groups = new Map<string, LicenceEntry[]>();
  for (const entry of entries) {
    if (!entry.subscriptionId) continue;
    const group = groups.get(entry.subscriptionId) ?? [];
    group.push(entry);
    groups.set(entry.subscriptionId, group);
  }

  const adoptions: Adoption[] = [];
  const errors: RowNote[] = [];
  const report = (share: number) => onProgress({ stage: 'subscriptions', share });
  await inBatches([...groups], 100, report, async (batch) => {
    const ids = batch.map(([id]) => id);
    const taken = await findOwned(shop.db, ids);
    const found = await shop.paddle.subscriptions.list(ids);
    for (const [id, group] of batch) {
      const known = found.find(({ atPaddle }) => atPaddle.id === id);
      const plan = taken.includes(id) ? 'renews other licences here already' : adopt(group, known);
      if (typeof plan !== 'string') adoptions.push(plan);
      else for (const { row } of group) errors.push({ row, message: `subscription ${id} ${plan}` });
    }
  });
  return { adoptions, errors };
}

export async function findOwned(db: Db, ids: string[]): Promise<string[]> {
  const named = await selectRows(db, 'subscriptions', { id: ids }).execute();
  return named.filter(({ ownerId }) => ownerId).map(({ id }) => id);
}

function adopt(
  entries: LicenceEntry[],
  known: { atPaddle: PaddleSubscription; currency: string } | undefined,
): Adoption | string {
  if (!known) return 'is not known to Paddle';
  const { atPaddle, currency } = known;
  const { status, periodStartsAt, periodEndsAt } = atPaddle;
  if (status === 'cancelled' || status === 'paused' || !periodStartsAt || !periodEndsAt) {
    return `is ${status}: empty the cell to import the licence without it`;
  }
  if (currency !== 'EUR') return `is billed in ${currency}, and the shop works in euros`;
  const [ownerEmail = '', other] = new Set(entries.map((entry) => entry.ownerEmail));
  if (other) return `is named for both ${ownerEmail} and ${other}, and can have only one owner`;
  const items = matchItems(entries, atPaddle.items);
  return typeof items === 'string'
    ? items
    : { atPaddle, ownerEmail, periodStartsAt, periodEndsAt, items };
}
