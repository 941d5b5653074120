import { z } from 'zod';
import { withCustomerLock } from '../../domain/customers/lock-customers';
import { expectAddress } from '../../domain/customers/sign-ins';
import { recordHistory } from '../../domain/history/record-history';
import { queueMail, type Mail } from '../../domain/mail/queue-mail';
import { selectRows } from '../../domain/schema/rows';
import type { Shop } from '../../domain/shop';
import { inTurn } from '../../platform/database/take-turns';
import { ProblemError } from '../../platform/http/problem';
import { emailSchema } from '../../platform/http/schemas';
import type { Identity } from '../../vendors/cognito/verify-token';
import { followAddress } from './follow-address';
import { authenticatorOffMail, deletionMail } from './security-mail';

export const changeSchema = z.union([
  z.object({ change: z.literal('address'), email: emailSchema.describe('The new address') }),
  z.object({
    change: z.enum(['phone-number', 'authenticator-on', 'authenticator-off', 'deletion']),
  }),
]);

const freshMs = 10 * 60_000;

const mails: Partial<Record<string, (shop: Shop, to: string) => Mail>> = {
  'authenticator-off': authenticatorOffMail,
  deletion: deletionMail,
};

/** Admits a change that the browser is about to make at Cognito, and tells the customer of it. */
export async function announceChange(
  shop: Shop,
  user: Identity,
  announced: z.infer<typeof changeSchema>,
): Promise<void> {
  if (Date.now() - user.signedInAt.getTime() > freshMs) {
    const detail = 'To keep your account safe, sign in again before you make this change.';
    throw new ProblemError(403, 'sign-in-too-old', detail);
  }
  // An unverified address has nothing to move, and may be a stranger's.
  if (!user.emailVerified) return;
  const { id: customerId, email } = await followAddress(shop, user);
  if (announced.change === 'address') {
    return inTurn(shop.db, (tx) => expectAddress(tx, user.sub, announced.email));
  }

  const mail = mails[announced.change];
  if (!mail) return;
  const [kind, at] = [`${announced.change}-asked`, shop.now()];
  await withCustomerLock(shop.db, [customerId], async (tx) => {
    const isRepeat = await selectRows(tx, 'history', { customerId, kind })
      .where('at', '>', new Date(at.getTime() - freshMs))
      .executeTakeFirst();
    if (isRepeat) return;
    await recordHistory(tx, [{ at, kind, actor: 'customer', customerId }]);
    await queueMail(tx, shop, [mail(shop, email)]);
  });
}
