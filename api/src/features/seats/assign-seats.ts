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
import { customersAt, type Customer } from '../../domain/customers/customers';
import { lockCustomers } from '../../domain/customers/lock-customers';
import { recordHistory } from '../../domain/history/record-history';
import { setHolders } from '../../domain/licences/holders';
import { keysMail } from '../../domain/licences/keys-mail';
import { deviceCount } from '../../domain/licences/licence-state';
import { selectOwned } from '../../domain/licences/list-licences';
import { queueMail } from '../../domain/mail/queue-mail';
import type { Db } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { inTurn } from '../../platform/database/take-turns';
import { conflict } from '../../platform/http/problem';
import { readRoster } from './read-roster';

interface Pool {
  /** In the order in which they are given: unused before used, and renewing before ending. */
  free: { id: string; key: string; title: string; inUse: boolean }[];
  holders: Set<string | null>;
}

async function readPool(db: Db, shop: Shop, owner: Customer, product: string): Promise<Pool> {
  const seats = await selectOwned({ ...shop, db }, owner.id, {
    product,
    kind: 'trainer',
    status: 'active',
  })
    .select(sql<boolean>`${deviceCount} > 0`.as('inUse'))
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
  owner: Customer,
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
  owner: Customer,
  { product, students, className }: AssignmentRequest,
): Promise<Assignment> {
  return inTurn(shop.db, async (db) => {
    const holderAt = await customersAt(
      db,
      students.map(({ email }) => email),
    );
    const tx = await lockCustomers(db, [owner.id]);
    const { free, holders } = await readPool(tx, shop, owner, product);
    const distinct = [...new Map(students.map((student) => [student.email, student])).values()];
    const waiting = distinct.filter(({ email }) => !holders.has(email));
    const given = waiting.map(({ email, name }, index) => {
      const seat = free[index];
      if (seat) return { seat, email, name: name || null };
      const detail = `Not enough seats: ${waiting.length} needed, ${free.length} free. Nobody was given one.`;
      throw conflict('not-enough-seats', detail);
    });

    const rows = given.map(({ seat, email, name }) => ({
      id: seat.id,
      holder: holderAt(email).id,
      name,
    }));
    await setHolders(tx, rows, className || null);

    const opening = `${displayAddress(owner.email)} has given you a seat. Enter its key when the trainer asks for it.`;
    const download = findProduct(shop.catalogue, product)?.download;
    await queueMail(
      tx,
      shop,
      given.map(({ email, seat: { title, key } }) =>
        keysMail(shop, email, opening, [{ title, keys: [key], download }]),
      ),
    );
    const entry = { at: shop.now(), kind: 'seat-assigned', actor: 'customer' } as const;
    await recordHistory(
      tx,
      rows.map(({ id, holder }) => ({ ...entry, customerId: holder, licenceId: id })),
    );
    return { assigned: given.length, unchanged: distinct.length - given.length };
  });
}
