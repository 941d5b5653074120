import { sql } from 'kysely';
import { deriveLicences } from '../domain/licences/derive-licences';
import { selectRows } from '../domain/schema/rows';
import type { Locked } from '../domain/schema/tables';
import { endLinks, unlinkRevoked } from '../domain/subscriptions/links';
import { anyOf } from '../platform/database/sql';

/** Works out anew the licences that a transaction's lines granted, and ends the void lines' links. */
export async function takeBackLines(
  tx: Locked,
  { lineIds, voidIds }: { lineIds: string[]; voidIds: string[] },
  now: Date,
): Promise<void> {
  const grants = await selectRows(tx, 'grants', { lineId: lineIds }).execute();
  const licenceIds = [...new Set(grants.map(({ licenceId }) => licenceId))];
  await deriveLicences(tx, licenceIds);
  await unlinkRevoked(tx, licenceIds, now);
  await endLinks(tx, sql`line_id = ${anyOf(voidIds)}`, now);
}
