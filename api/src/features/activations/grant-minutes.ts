import { readSoldProduct } from '../../domain/catalogue/sold-products';
import {
  minutesPerDay,
  readLatestDays,
  saveUsageDay,
  type UsageDay,
} from '../../domain/licences/usage-days';
import type { Shop } from '../../domain/shop';
import { fingerprintOf } from '../../platform/fingerprint';
import { nextMidnight } from '../../platform/time';
import { refuse, refuseUnusable } from './refusals';
import type { Usage, UsageRequest } from './schemas';
import type { LockedLicence } from './with-licence';

/** Takes minutes from the day's allowance, which all devices of the licence share. */
export async function grantMinutes(
  shop: Shop,
  { db, licence, device }: LockedLicence,
  { deviceId, requestId, minutes, timeZone }: UsageRequest,
): Promise<Usage> {
  const now = shop.now();
  refuseUnusable(licence, now);
  if (!device) throw refuse('device-not-activated');
  const { terms } = await readSoldProduct(db, shop.catalogue, licence.product);
  const allowance = minutesPerDay(terms);
  if (allowance === null) {
    const resetsAt = nextMidnight(now, timeZone).toISOString();
    return { granted: minutes, remaining: null, resetsAt };
  }

  const days = await readLatestDays(db, licence.id);
  const [latest] = days;
  const today: UsageDay =
    latest && latest.endsAt > now
      ? latest
      : {
          licenceId: licence.id,
          endsAt: endOfNewDay(now, timeZone, latest?.timeZone),
          timeZone,
          minutes: 0,
          answers: {},
        };
  const left = Math.max(0, allowance - today.minutes);
  const resetsAt = today.endsAt.toISOString();

  // Two devices may well number their requests alike.
  const request = fingerprintOf(deviceId, requestId);
  const earlier = days.map(({ answers }) => answers[request]).find(Boolean);
  if (earlier) return { granted: earlier, remaining: left, resetsAt };

  const granted = Math.min(minutes, left);
  if (granted > 0) {
    const answers = { ...today.answers, [request]: granted };
    await saveUsageDay(db, { ...today, minutes: today.minutes + granted, answers });
  }
  return { granted, remaining: left - granted, resetsAt };
}

/** The first midnight in the device's zone that is no sooner than staying in the former one gives. */
function endOfNewDay(now: Date, timeZone: string, formerZone = timeZone): Date {
  const unchanged = nextMidnight(now, formerZone);
  return nextMidnight(new Date(unchanged.getTime() - 1), timeZone);
}
