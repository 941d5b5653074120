import type { AnnualPreview, AnnualRequest } from '@aerodeck/shared-domain';
import type { Shop } from '../../domain/shop';
import { beginAnnualSwitch } from '../../domain/subscriptions/charged-changes';
import { awaitPayment, chargeOnce } from './charge-once';
import { changeAsOwner } from './owner-change';
import { planAnnual } from './plan-annual';
import { refuse } from './refusals';

export function previewAnnual(shop: Shop, id: string): Promise<AnnualPreview> {
  return changeAsOwner(shop, id, async (current) => (await planAnnual(shop, current)).preview);
}

export async function switchToAnnual(
  shop: Shop,
  id: string,
  shown: AnnualRequest,
): Promise<'done' | 'pending'> {
  await changeAsOwner(shop, id, async (current) => {
    // A second click, or a repeat after a lost reply, finds the first one's work.
    if (current.atPaddle.interval === 'annual') return;
    const { preview, change } = await planAnnual(shop, current);
    if (preview.fingerprint !== shown.fingerprint) throw refuse('plan-changed');
    if (preview.dueNow > shown.dueAtMost) throw refuse('amount-changed');
    await chargeOnce(shop, id, change.items, (tx) => beginAnnualSwitch(tx, change));
  });
  return awaitPayment(shop, id);
}
