import type { SeatPreview, SeatRequest } from '@aerodeck/shared-domain';
import { emailOf } from '../../domain/customers/customers';
import { deviceCount } from '../../domain/licences/licence-state';
import type { Shop } from '../../domain/shop';
import { anyOf } from '../../platform/database/sql';
import { inStoppingOrder } from './choose-seats';
import { readCurrent } from './owner-change';
import { planSeats } from './plan-seats';

/** The price of another number of seats and, for a lower one, who has each seat that could stop. */
export async function previewSeats(
  shop: Shop,
  id: string,
  request: SeatRequest,
): Promise<SeatPreview> {
  const { preview, current, removed } = await planSeats(shop, await readCurrent(shop, id), request);
  if (removed.size === 0) return { ...preview, choices: [] };

  const rows = await shop.db
    .selectFrom('licences')
    .select(['id', 'key', 'paidUntil', 'holderName', 'className', deviceCount.as('deviceCount')])
    .select(emailOf<string | null>('holderId').as('email'))
    .where('id', '=', anyOf(current.map(({ licenceId }) => licenceId)))
    .execute();
  const byId = new Map(rows.map((row) => [row.id, row]));
  const choices = inStoppingOrder(current).flatMap((member) => {
    const row = byId.get(member.licenceId);
    if (!row) return [];
    const { email, holderName: name, className } = row;
    return {
      licenceId: row.id,
      keyEnding: row.key.slice(-5),
      holder: email ? { email, name, className } : null,
      deviceCount: row.deviceCount,
      paidUntil: row.paidUntil.toISOString(),
      stops: removed.has(member),
    };
  });
  return { ...preview, choices };
}
