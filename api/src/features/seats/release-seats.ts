import type { Release, ReleaseRequest } from '@aerodeck/shared-domain';
import { displayAddress } from '@aerodeck/shared-domain/readers';
import { emailOf, type Customer } from '../../domain/customers/customers';
import { withCustomerLock } from '../../domain/customers/lock-customers';
import { spellClass } from '../../domain/licences/class-names';
import { holdersFingerprint, vacateSeats } from '../../domain/licences/holders';
import { productKey } from '../../domain/licences/list-licences';
import { replaceKeys } from '../../domain/licences/replace-keys';
import { selectRows } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { anyOf } from '../../platform/database/sql';
import { notFound, outOfDate } from '../../platform/http/problem';

export function releaseSeats(
  shop: Shop,
  owner: Customer,
  request: ReleaseRequest,
): Promise<Release> {
  return withCustomerLock(shop.db, [owner.id], async (tx) => {
    let query = selectRows(tx, 'licences', { ownerId: owner.id });
    if ('licenceIds' in request) query = query.where('id', '=', anyOf(request.licenceIds));
    else if ('className' in request) {
      query = query.where('className', '=', await spellClass(tx, owner.id, request.className));
    } else query = query.where('product', '=', productKey(shop, request.product));
    const named = await query.select(emailOf('holderId').as('holder')).execute();
    if ('licenceIds' in request && named.length < request.licenceIds.length) throw notFound('seat');

    const held = named.filter(({ holderId }) => holderId);
    // A repeat after a lost reply finds nobody, and is no fault.
    if (held.length === 0) return { released: 0 };
    if ('licenceIds' in request) {
      const shown = request.holders && new Set(request.holders);
      const other = shown && held.find(({ holder }) => !shown.has(holder));
      if (other) throw outOfDate(`The seat is now held by ${displayAddress(other.holder)}.`);
    } else if (request.fingerprint !== undefined) {
      const present = query.clearSelect().select(holdersFingerprint.as('fingerprint'));
      if ((await present.executeTakeFirstOrThrow()).fingerprint !== request.fingerprint) {
        throw outOfDate('Some of these seats have been assigned or released since.');
      }
    }

    const ids = held.map(({ id }) => id);
    await replaceKeys(tx, ids, 'the seat was released', shop.now());
    const released = await vacateSeats(tx, shop, ids, { actor: 'customer' }, (title) => [
      `${displayAddress(owner.email)} has taken back your seat of ${title}. Its key no longer works.`,
    ]);
    return { released };
  });
}
