import type { RosterPreview, RosterRequest } from '@aerodeck/shared-domain';
import { displayAddress } from '@aerodeck/shared-domain/readers';
import type { Customer } from '../../domain/customers/customers';
import type { Shop } from '../../domain/shop';
import { readRoster } from './read-roster';
import { readPool, warningsFor } from './seat-pool';

export async function previewRoster(
  shop: Shop,
  owner: Customer,
  request: RosterRequest,
): Promise<RosterPreview> {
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
    if (seen.has(email)) skipped.push({ row, text: shown, reason: 'duplicate' });
    else if (holders.has(email)) skipped.push({ row, text: shown, reason: 'has-seat' });
    else {
      students.push({ email, name: name?.slice(0, 200) });
      if (note) flagged.push({ row, text: text.slice(0, 200), note });
    }
    seen.add(email);
  }
  const warnings = warningsFor(free.slice(0, students.length));
  return { students, skipped, flagged, question, reading, freeSeats: free.length, ...warnings };
}
