import { displayAddress } from '@aerodeck/shared-domain/readers';
import { sql } from 'kysely';
import { courseEndOf, explainCourseEnd, formatCourseDay } from '../../domain/licences/course-ends';
import { intoAccount } from '../../domain/licences/keys-mail';
import { licenceState, type LicenceRow } from '../../domain/licences/licence-state';
import type { Mail } from '../../domain/mail/mail';
import type { Shop } from '../../domain/shop';
import { anyOf } from '../../platform/database/sql';
import { formatLastDay } from '../../platform/time';
import { describeCover, explainCover, readOwned } from './describe-cover';
import type { Writer } from './writer';

type Word = (shop: Shop, licences: LicenceRow[], owner: string) => Omit<Mail, 'to'>;

function ofLicences(word: Word): Writer {
  return async (shop, { ownerId, ownerEmail }, ids) => {
    const licences = await readOwned(shop, ownerId, sql`licences.id = ${anyOf(ids)}`);
    return word(shop, licences, displayAddress(ownerEmail));
  };
}

/** `on 3 May 2027`, or `soon` where they differ. */
function whenTheyEnd(shop: Shop, licences: LicenceRow[]): string {
  const ends = licences.map((one) => formatLastDay(licenceState(one, shop.now()).endsAt));
  return new Set(ends).size === 1 ? `on ${ends[0]}` : 'soon';
}

export const endAhead = ofLicences((shop, licences) => {
  const seats = licences.filter(({ kind }) => kind === 'trainer');
  const held = seats.filter(({ holderId }) => holderId).length;
  const seatsEnd = seats.length === 1 ? 'seat ends' : `${seats.length} seats end`;
  const what = seats.length === licences.length ? seatsEnd : 'support and seats end';
  const [label, path] = licences.some(({ subscriptionId }) => subscriptionId)
    ? ['See your subscription', '/subscriptions']
    : seats.length > 0
      ? ['Renew your seats', '/my/renew']
      : ['Extend support', '/buy-suite-nc-support-extension'];
  return {
    subject: `Your ${seats.length === 0 ? 'support ends' : what} ${whenTheyEnd(shop, licences)}`,
    paragraphs: [
      'Nothing further is paid for these licences. If you continue them, their keys stay the same.',
      ...explainCover(shop, licences),
      ...(held > 0
        ? [
            held === 1
              ? 'One seat is assigned to a student.'
              : `${held} seats are assigned to students.`,
          ]
        : []),
      ...intoAccount(shop, label, path),
    ],
  };
});

export const courseEndAhead = ofLicences((shop, licences, owner) => {
  const [days, sentences] = [new Set<string>(), new Set<string>()];
  for (const seat of licences) {
    const end = courseEndOf(seat);
    if (!end || !seat.className) continue;
    days.add(formatCourseDay(end));
    sentences.add(explainCourseEnd(seat, seat.className, end, shop.now()));
  }
  return {
    subject: `Reminder: your ${days.size === 1 ? `course ends on ${[...days].join()}` : 'courses end soon'}`,
    paragraphs: [...sentences, `If you need the seat for longer, ask ${owner}.`],
  };
});

export const seatStopped = ofLicences((shop, licences, owner) => ({
  subject: `Your seat ends ${whenTheyEnd(shop, licences)}`,
  paragraphs: [
    `${owner} has stopped renewing your seat. Unless they resume it, its key stops working.`,
    describeCover(shop, licences),
    'If you need it for longer, ask them.',
  ],
}));

export const seatEnded = ofLicences((shop, licences, owner) => ({
  subject: 'Your seat has ended',
  paragraphs: [
    `The seat that ${owner} gave you has ended, and its key no longer works.`,
    describeCover(shop, licences),
    'If you still need it, ask them.',
  ],
}));
