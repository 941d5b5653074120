import { nameWords } from '@aerodeck/shared-domain/readers';
import { sql } from 'kysely';
import { anyOf } from '../../platform/database/sql';
import { emailOf } from '../customers/customers';
import { recordHistory, type HistoryEntry } from '../history/record-history';
import { queueMail } from '../mail/queue-mail';
import { updateRows } from '../schema/rows';
import type { Locked } from '../schema/tables';
import type { Shop } from '../shop';

/** An aggregate over `licences` that changes whenever one of them gains or loses a holder. */
export const holdersFingerprint = sql<string>`md5(coalesce(
  string_agg(licences.id::text || licences.holder_id::text, '' order by licences.id), ''
))`;

/** A held seat that no device has activated since it was assigned. A freed device leaves no row. */
export const neverActivated = sql<boolean>`(licences.holder_id is not null and coalesce((
  select kind from history
  where licence_id = licences.id
    and kind in ('seat-assigned', 'device-activated', 'device-activated-offline')
  order by history.id desc limit 1
), 'seat-assigned') = 'seat-assigned')`;

export async function setHolders(
  tx: Locked,
  seats: { id: string; holder: string; name: string | null }[],
  className: string | null,
): Promise<void> {
  const rows = seats.map((seat) => ({ ...seat, words: nameWords(seat.name) }));
  await sql`
    update licences set holder_id = holder, holder_name = name, holder_words = words, class_name = ${className}
    from json_to_recordset(${JSON.stringify(rows)}) as given (id uuid, holder uuid, name text, words text)
    where licences.id = given.id
  `.execute(tx);
}

/** Takes the holders off those of the licences that have one, tells them why, and counts them. */
export async function vacateSeats(
  tx: Locked,
  shop: Shop,
  ids: readonly string[],
  by: Pick<HistoryEntry, 'actor' | 'actorName' | 'reason'>,
  explain: (title: string) => string[],
): Promise<number> {
  const seats = await tx
    .selectFrom('licences')
    .select(['id', 'title', 'holderId', emailOf('holderId').as('to')])
    .where('id', '=', anyOf(ids))
    .where('holderId', 'is not', null)
    .execute();
  const held = seats.map(({ id }) => id);
  const nobody = { holderId: null, holderName: null, holderWords: null, className: null };
  await updateRows(tx, 'licences', held, nobody);
  const subject = 'Your seat has been released';
  await queueMail(
    tx,
    shop,
    seats.map(({ to, title }) => ({ to, subject, paragraphs: explain(title) })),
  );
  const entry = { ...by, at: shop.now(), kind: 'seat-released' };
  await recordHistory(
    tx,
    seats.map(({ id, holderId }) => ({ ...entry, customerId: holderId, licenceId: id })),
  );
  return seats.length;
}
