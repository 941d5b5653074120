import {
  findProduct,
  type Assignment,
  type AssignmentRequest,
  type RosterPreview,
  type RosterRequest,
  type Student,
} from '@aerodeck/shared-domain';
import { displayAddress } from '@aerodeck/shared-domain/readers';
import { sql } from 'kysely';
import { recordHistory } from '../../domain/history/record-history';
import { keysMail } from '../../domain/licences/keys-mail';
import { selectOwned } from '../../domain/licences/list-licences';
import { queueMail } from '../../domain/mail/queue-mail';
import { inLedger } from '../../domain/schema/ledger';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { conflict } from '../../platform/http/problem';
import { readRoster } from './read-roster';

interface Pool {
  /** In the order in which they are given: unused before used, and renewing before ending. */
  free: { id: string; key: string; title: string; inUse: boolean }[];
  holders: Set<string | null>;
}

async function readPool(db: Db, shop: Shop, owner: string, product: string): Promise<Pool> {
  const seats = await selectOwned({ ...shop, db }, owner, {
    product,
    kind: 'trainer',
    status: 'active',
  })
    .select(sql<boolean>`exists (select from devices where licence_id = licences.id)`.as('inUse'))
    .orderBy('inUse')
    .orderBy(sql`renews`, 'desc')
    .orderBy('licences.seq')
    .execute();
  return {
    free: seats.filter(({ holderEmail }) => !holderEmail),
    holders: new Set(seats.map(({ holderEmail }) => holderEmail)),
  };
}

export async function previewRoster(
  shop: Shop,
  owner: string,
  { product, roster }: RosterRequest,
): Promise<RosterPreview> {
  const entries = await readRoster(roster);
  const { free, holders } = await readPool(shop.db, shop, owner, product);
  const students: Student[] = [];
  const skipped: RosterPreview['skipped'] = [];
  const seen = new Set<string>();
  for (const { row, text, student } of entries) {
    if (!student) {
      skipped.push({ row, text: text.slice(0, 200), reason: 'invalid' });
      continue;
    }
    const { email, name } = student;
    const shown = displayAddress(email);
    if (seen.has(email)) skipped.push({ row, text: shown, reason: 'duplicate' });
    else if (holders.has(email)) skipped.push({ row, text: shown, reason: 'has-seat' });
    else students.push({ email, name: name?.slice(0, 200) });
    seen.add(email);
  }
  const seatsInUse = free.slice(0, students.length).filter(({ inUse }) => inUse).length;
  return { students, skipped, freeSeats: free.length, seatsInUse };
}

export function assignSeats(
  shop: Shop,
  owner: string,
  { product, students, className }: AssignmentRequest,
): Promise<Assignment> {
  return inLedger(shop.db, async (ledger) => {
    const { free, holders } = await readPool(ledger, shop, owner, product);
    const distinct = [...new Map(students.map((student) => [student.email, student])).values()];
    const waiting = distinct.filter(({ email }) => !holders.has(email));
    const given = waiting.map(({ email, name }, index) => {
      const seat = free[index];
      if (seat) return { seat, email, name: name || null };
      const detail = `Not enough seats: ${waiting.length} needed, ${free.length} free. Nobody was given one.`;
      throw conflict('not-enough-seats', detail);
    });

    const rows = given.map(({ seat, email, name }) => ({ id: seat.id, email, name }));
    await sql`
      update licences
      set holder_email = given.email, holder_name = given.name, class_name = ${className || null}
      from json_to_recordset(${JSON.stringify(rows)}) as given (id uuid, email text, name text)
      where licences.id = given.id
    `.execute(ledger);

    const opening = `${displayAddress(owner)} has given you a seat. Enter its key when the trainer asks for it.`;
    const download = findProduct(shop.catalogue, product)?.download;
    await queueMail(
      ledger,
      shop,
      given.map(({ email, seat: { title, key } }) =>
        keysMail(shop, email, opening, [{ title, keys: [key], download }]),
      ),
    );
    const entry = { at: shop.now(), kind: 'seat-assigned', actor: 'customer' } as const;
    await recordHistory(
      ledger,
      given.map(({ email, seat }) => ({ ...entry, email, licenceId: seat.id })),
    );
    return { assigned: given.length, unchanged: distinct.length - given.length };
  });
}
