import type { Release, ReleaseRequest } from '@aerodeck/shared-domain';
import { displayAddress } from '@aerodeck/shared-domain/readers';
import { recordHistory } from '../../domain/history/record-history';
import { productKey } from '../../domain/licences/list-licences';
import { replaceKeys } from '../../domain/licences/replace-keys';
import { vacateSeats } from '../../domain/licences/vacate-seats';
import { inLedger } from '../../domain/schema/ledger';
import type { Shop } from '../../domain/shop';
import { anyOf } from '../../platform/database/sql';
import { notFound } from '../../platform/http/problem';

export function releaseSeats(shop: Shop, owner: string, request: ReleaseRequest): Promise<Release> {
  return inLedger(shop.db, async (ledger) => {
    let query = ledger
      .selectFrom('licences')
      .select(['id', 'title', 'holderEmail'])
      .where('ownerEmail', '=', owner);
    if ('licenceIds' in request) query = query.where('id', '=', anyOf(request.licenceIds));
    else if ('className' in request) query = query.where('className', '=', request.className);
    else query = query.where('product', '=', productKey(shop, request.product));
    const named = await query.execute();
    if ('licenceIds' in request && named.length < request.licenceIds.length) throw notFound('seat');

    const held = named.flatMap(({ holderEmail: email, ...seat }) =>
      email ? { ...seat, email } : [],
    );
    const ids = held.map(({ id }) => id);
    const at = shop.now();
    await replaceKeys(ledger, ids, 'the seat was released', at);
    await vacateSeats(ledger, shop, held, (title) => [
      `${displayAddress(owner)} has taken back your seat of ${title}. Its key no longer works.`,
    ]);
    const entry = { at, kind: 'seat-released', actor: 'customer' } as const;
    await recordHistory(
      ledger,
      held.map(({ id, email }) => ({ ...entry, email, licenceId: id })),
    );
    return { released: held.length };
  });
}
