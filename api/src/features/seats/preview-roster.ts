import type { RosterPreview, RosterRequest } from '@aerodeck/shared-domain';
import { displayAddress } from '@aerodeck/shared-domain/readers';
import type { Customer } from '../../domain/customers/customers';
import { courseEndOf, formatCourseDay } from '../../domain/licences/course-ends';
import type { LicenceRow } from '../../domain/licences/licence-state';
import { countOfflineDevices } from '../../domain/licences/offline-devices';
import type { Shop } from '../../domain/shop';
import { readClass, readCourseEnd } from './read-class';
import { readRoster } from './read-roster';
import { readPool, warningsFor } from './seat-pool';

export async function previewRoster(
  shop: Shop,
  owner: Customer,
  request: RosterRequest,
): Promise<RosterPreview> {
  readCourseEnd(request.end ?? null, shop.now());
  const { entries, reading, question } = await readRoster(request);
  const { free, holders } = await readPool(shop.db, shop, owner, request.product);
  const students: RosterPreview['students'] = [];
  const skipped: RosterPreview['skipped'] = [];
  const flagged: RosterPreview['flagged'] = [];
  const seen = new Set<string>();
  for (const { row, text, student, note } of entries) {
    if (!student) {
      skipped.push({ row, text: text.slice(0, 200), reason: 'invalid', note });
      continue;
    }
    const { email, name } = student;
    const shown = displayAddress(email);
    const seat = holders.get(email);
    if (seen.has(email)) skipped.push({ row, text: shown, reason: 'duplicate' });
    else if (seat) skipped.push({ row, text: shown, reason: 'has-seat', note: noteCourse(seat) });
    else {
      students.push({ email, name: name?.slice(0, 200) });
      if (note) flagged.push({ row, text: text.slice(0, 200), note });
    }
    seen.add(email);
  }
  const given = free.slice(0, students.length);
  const offlineDevices = await countOfflineDevices(shop.db, given, shop.now());
  const joins = await readClass(shop, owner.id, request.className);
  return {
    students,
    skipped,
    flagged,
    question,
    reading,
    freeSeats: free.length,
    joins,
    ...warningsFor(given),
    ...(offlineDevices > 0 && { offlineDevices }),
  };
}

/** Such a student stays in their class, and would otherwise lose the seat unexpectedly. */
function noteCourse(seat: LicenceRow): string | undefined {
  const end = courseEndOf(seat);
  return end ? `has a seat in ${seat.className} until ${formatCourseDay(end)}` : undefined;
}
