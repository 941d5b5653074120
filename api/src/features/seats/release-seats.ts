import type { Release, ReleaseRequest } from '@aerodeck/shared-domain';
import { displayAddress } from '@aerodeck/shared-domain/readers';
import type { Customer } from '../../domain/customers/customers';
import { withCustomerLock } from '../../domain/customers/lock-customers';
import { vacateSeats } from '../../domain/licences/holders';
import { productKey } from '../../domain/licences/list-licences';
import { replaceKeys } from '../../domain/licences/replace-keys';
import { selectRows } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { anyOf } from '../../platform/database/sql';
import { notFound } from '../../platform/http/problem';

export function releaseSeats(
  shop: Shop,
  owner: Customer,
  request: ReleaseRequest,
): Promise<Release> {
  return withCustomerLock(shop.db, [owner.id], async (tx) => {
    let query = selectRows(tx, 'licences', { ownerId: owner.id });
    if ('licenceIds' in request) query = query.where('id', '=', anyOf(request.licenceIds));
    else if ('className' in request) query = query.where('className', '=', request.className);
    else query = query.where('product', '=', productKey(shop, request.product));
    const named = await query.execute();
    if ('licenceIds' in request && named.length < request.licenceIds.length) throw notFound('seat');

    const ids = named.filter(({ holderId }) => holderId).map(({ id }) => id);
    await replaceKeys(tx, ids, 'the seat was released', shop.now());
    const released = await vacateSeats(tx, shop, ids, { actor: 'customer' }, (title) => [
      `${displayAddress(owner.email)} has taken back your seat of ${title}. Its key no longer works.`,
    ]);
    return { released };
  });
}
