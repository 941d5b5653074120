import { lookupKey } from '@aerodeck/shared-domain/readers';
import { sql } from 'kysely';
import { resolveKeys } from '../../domain/licences/resolve-keys';
import type { Ledger } from '../../domain/schema/ledger';
import type { Shop } from '../../domain/shop';
import { anyOf } from '../../platform/database/sql';
import { badRequest, ProblemError } from '../../platform/http/problem';
import { readLicences } from './read-licences';
import type { OperatorLicence } from './schemas';

export interface Choice {
  keys?: string[];
  orderId?: string;
}

/** The licences with these keys, or all that an order issued. One wrong key refuses them all. */
export async function chooseLicences(
  ledger: Ledger,
  shop: Shop,
  { keys, orderId }: Choice,
): Promise<OperatorLicence[]> {
  if (orderId && !keys) {
    const issued = await readLicences(ledger, shop, sql`licences.order_id = ${orderId}`);
    if (issued.length > 0) return issued;
    throw new ProblemError(404, 'not-found', `No licence was issued by order ${orderId}.`);
  }
  if (orderId || !keys) throw badRequest('bad-choice', 'Name either keys or an order.');

  const wanted = await resolveKeys(ledger, keys);
  const named = sql<boolean>`licences.lookup_key = ${anyOf(wanted)}`;
  const licences = await readLicences(ledger, shop, named);
  const found = new Set(licences.map(({ key }) => lookupKey(key)));
  const unknown = keys[wanted.findIndex((key) => !found.has(key))];
  if (unknown === undefined) return licences;
  throw new ProblemError(
    404,
    'not-found',
    `No licence has the key ${unknown}. Nothing was changed.`,
  );
}
