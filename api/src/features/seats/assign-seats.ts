import type { Assignment, AssignmentRequest, CourseEnd } from '@aerodeck/shared-domain';
import { displayAddress } from '@aerodeck/shared-domain/readers';
import { customersAt, type Customer } from '../../domain/customers/customers';
import { lockCustomers } from '../../domain/customers/lock-customers';
import { readDownloads } from '../../domain/downloads/read-downloads';
import { recordHistory } from '../../domain/history/record-history';
import { explainCourseEnd, formatCourseDay, setCourseEnd } from '../../domain/licences/course-ends';
import { setHolders } from '../../domain/licences/holders';
import { keysMail } from '../../domain/licences/keys-mail';
import { replaceKeys } from '../../domain/licences/replace-keys';
import { queueMail } from '../../domain/mail/queue-mail';
import { selectRows } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { inTurn } from '../../platform/database/take-turns';
import { badRequest, conflict, outOfDate } from '../../platform/http/problem';
import { endCourses } from './end-courses';
import { readClass, readCourseEnd } from './read-class';
import { readPool, warningsFor } from './seat-pool';

export function assignSeats(
  shop: Shop,
  owner: Customer,
  request: AssignmentRequest,
): Promise<Assignment> {
  const { product, students, shown } = request;
  return inTurn(shop.db, async (db) => {
    const holderAt = await customersAt(
      db,
      students.map(({ email }) => email),
    );
    const tx = await lockCustomers(db, [owner.id]);
    // The job may not have come to it, and the new students must not join a course that is over.
    await endCourses(tx, shop, owner.id);
    const { className, end } = await chooseClass({ ...shop, db: tx }, owner, request);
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
    const ids = rows.map(({ id }) => id);
    await setHolders(tx, rows, className);
    if (end) await setCourseEnd(tx, ids, end, shop.now());

    // Read after the update, which waits for any activation under way.
    const devices = await selectRows(tx, 'devices', { licenceId: ids }).execute();
    const used = [...new Set(devices.map(({ licenceId }) => licenceId))];
    if (shown && used.length > shown.seatsInUse) {
      throw outOfDate('More of the free seats are in use on a device.');
    }
    if (shown && warningsFor(given.map(({ seat }) => seat)).seatsEnding > shown.seatsEnding) {
      throw outOfDate('More of the free seats are going to end.');
    }
    const newKeys = await replaceKeys(tx, used, 'the seat was given to a student', shop.now());

    const opening = `${displayAddress(owner.email)} has given you a seat. Enter its key when the trainer asks for it.`;
    const downloads = await readDownloads(shop, tx);
    await queueMail(
      tx,
      shop,
      given.map(({ email, seat }) => {
        const key = newKeys.get(seat.id) ?? seat.key;
        const download = downloads.inMail({ id: seat.id, key, product });
        const group = { title: seat.title, keys: [key], download };
        const until = className && end ? [explainCourseEnd(seat, className, end, shop.now())] : [];
        return keysMail(shop, email, [opening, ...until], [group]);
      }),
    );
    const entry = { at: shop.now(), kind: 'seat-assigned', actor: 'customer' } as const;
    await recordHistory(
      tx,
      rows.map(({ id, holder }) => ({ ...entry, customerId: holder, licenceId: id })),
    );
    return { assigned: given.length, unchanged: distinct.length - given.length };
  });
}

/** A class has one end, and an assignment never changes it for those who are in it already. */
async function chooseClass(
  shop: Shop,
  owner: Customer,
  { className, end: asked }: AssignmentRequest,
): Promise<{ className: string | null; end: CourseEnd | null }> {
  if (asked && !className)
    throw badRequest('invalid-request', 'Name the class that the last day is for.');
  const end = readCourseEnd(asked ?? null, shop.now());
  const joined = await readClass(shop, owner.id, className);
  if (!joined) return { className: className || null, end };
  // Where its seats differ, the class has no end to give.
  const theirs = joined.shareEnd ? joined.end : null;
  if (asked !== undefined && end?.endsAt !== theirs?.endsAt) {
    const has = theirs ? `ends on ${formatCourseDay(theirs)} in ${theirs.timeZone}` : 'no last day';
    const detail = `${joined.name} has students already, and ${has}. Change that first, or name another class.`;
    throw conflict('class-ends-otherwise', detail);
  }
  return { className: joined.name, end: theirs };
}
