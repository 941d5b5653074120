import type { CourseEnd, CourseEndRequest } from '@aerodeck/shared-domain';
import { displayAddress } from '@aerodeck/shared-domain/readers';
import type { Customer } from '../../domain/customers/customers';
import { withCustomerLock } from '../../domain/customers/lock-customers';
import { recordHistory } from '../../domain/history/record-history';
import { explainCourseEnd, formatCourseDay, setCourseEnd } from '../../domain/licences/course-ends';
import { intoAccount } from '../../domain/licences/keys-mail';
import { licenceStatus, type LicenceRow } from '../../domain/licences/licence-state';
import { selectOwned } from '../../domain/licences/list-licences';
import { queueMail, type Mail } from '../../domain/mail/queue-mail';
import type { Shop } from '../../domain/shop';
import { notFound, outOfDate } from '../../platform/http/problem';
import { endCourses } from './end-courses';
import { readClass, readCourseEnd } from './read-class';

/** Sets, moves or removes a class's last day, and counts the students who are told. */
export function changeCourseEnd(
  shop: Shop,
  owner: Customer,
  { className: typed, end: asked, shown }: CourseEndRequest,
): Promise<{ told: number }> {
  return withCustomerLock(shop.db, [owner.id], async (tx) => {
    const now = shop.now();
    const locked = { ...shop, db: tx, now: () => now };
    const end = readCourseEnd(asked, now);
    // A course that is over cannot be prolonged, whether or not the job has come to it.
    await endCourses(tx, locked, owner.id);
    const found = await readClass(locked, owner.id, typed);
    if (!found) throw notFound('class');
    const className = found.name;

    const seats = await selectOwned(locked, owner.id, { className }).execute();
    const changed = seats.filter((seat) => seat.courseEndsAt?.toISOString() !== end?.endsAt);
    // A repeat after a lost reply finds nothing to change, and is no fault.
    if (changed.length === 0) return { told: 0 };
    if (shown && shown.fingerprint !== found.fingerprint) {
      throw outOfDate('Some of these seats have been assigned or released since.');
    }
    if (shown && shown.endsAt !== (found.end?.endsAt ?? null)) {
      throw outOfDate(`The last day of ${className} has been changed since.`);
    }

    const ids = changed.map(({ id }) => id);
    await setCourseEnd(tx, ids, end, now);
    const mails = new Map<string, Mail>();
    for (const seat of changed) {
      const to = seat.holderEmail;
      if (to && licenceStatus(seat, now) === 'active') {
        mails.set(to, { to, ...announce(locked, seat, className, end) });
      }
    }
    await queueMail(tx, shop, [...mails.values()]);
    const entry = {
      at: now,
      kind: end ? 'seat-end-set' : 'seat-end-removed',
      actor: 'customer',
      detail: { className, lastDay: end?.lastDay, timeZone: end?.timeZone },
    } as const;
    await recordHistory(
      tx,
      changed.map(({ id, holderId }) => ({ ...entry, customerId: holderId, licenceId: id })),
    );
    return { told: mails.size };
  });
}

function announce(
  shop: Shop,
  seat: LicenceRow,
  className: string,
  end: CourseEnd | null,
): Omit<Mail, 'to'> {
  const school = displayAddress(seat.ownerEmail);
  const link = intoAccount(shop, 'See your seat', '/licenses');
  if (!end) {
    return {
      subject: 'Your course no longer has a last day',
      paragraphs: [
        `${school} has removed the last day of ${className}. You keep your seat.`,
        ...link,
      ],
    };
  }
  const [ends, has] = seat.courseEndsAt ? ['now ends', 'changed'] : ['ends', 'set'];
  return {
    subject: `Your course ${ends} on ${formatCourseDay(end)}`,
    paragraphs: [
      `${school} has ${has} the end of your course.`,
      explainCourseEnd(seat, className, end, shop.now()),
      ...link,
    ],
  };
}
