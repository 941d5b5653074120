import { findProduct, type Assignment, type AssignmentRequest } from '@aerodeck/shared-domain';
import { displayAddress } from '@aerodeck/shared-domain/readers';
import { customersAt, type Customer } from '../../domain/customers/customers';
import { lockCustomers } from '../../domain/customers/lock-customers';
import { recordHistory } from '../../domain/history/record-history';
import { spellClass } from '../../domain/licences/class-names';
import { setHolders } from '../../domain/licences/holders';
import { keysMail } from '../../domain/licences/keys-mail';
import { replaceKeys } from '../../domain/licences/replace-keys';
import { queueMail } from '../../domain/mail/queue-mail';
import { selectRows } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { inTurn } from '../../platform/database/take-turns';
import { conflict, outOfDate } from '../../platform/http/problem';
import { readPool, warningsFor } from './seat-pool';

export function assignSeats(
  shop: Shop,
  owner: Customer,
  { product, students, className, shown }: AssignmentRequest,
): Promise<Assignment> {
  return inTurn(shop.db, async (db) => {
    const holderAt = await customersAt(
      db,
      students.map(({ email }) => email),
    );
    const tx = await lockCustomers(db, [owner.id]);
    const { free, holders } = await readPool(tx, shop, owner, product);
    if (shown && holders.size === 0) throw outOfDate('These seats have ended or changed plan.');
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
    await setHolders(tx, rows, (await spellClass(tx, owner.id, className)) || null);

    // Read after the update, which waits for any activation under way.
    const devices = await selectRows(tx, 'devices', {
      licenceId: rows.map(({ id }) => id),
    }).execute();
    const used = [...new Set(devices.map(({ licenceId }) => licenceId))];
    if (shown && used.length > shown.seatsInUse) {
      throw outOfDate('More of the free seats are in use on a device.');
    }
    if (shown && warningsFor(given.map(({ seat }) => seat)).seatsEnding > shown.seatsEnding) {
      throw outOfDate('More of the free seats are going to end.');
    }
    const newKeys = await replaceKeys(tx, used, 'the seat was given to a student', shop.now());

    const opening = `${displayAddress(owner.email)} has given you a seat. Enter its key when the trainer asks for it.`;
    const download = findProduct(shop.everSold, product)?.download;
    await queueMail(
      tx,
      shop,
      given.map(({ email, seat: { id, title, key } }) =>
        keysMail(shop, email, opening, [{ title, keys: [newKeys.get(id) ?? key], download }]),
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
