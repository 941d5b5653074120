import { emailOf } from '../domain/customers/customers';
import { intoAccount } from '../domain/licences/keys-mail';
import { queueMail } from '../domain/mail/queue-mail';
import { selectRows } from '../domain/schema/rows';
import type { Locked } from '../domain/schema/tables';
import type { Shop } from '../domain/shop';
import { endChange, type PendingChange } from '../domain/subscriptions/charged-changes';
import { applyWaitingPayments } from './apply-payment';

/**
 * Stops waiting for the payment of more seats or a switch, tells the owner, and applies the
 * renewals that were held up. Should that payment be reported after all, it still makes the change.
 */
export async function giveUpChange(
  tx: Locked,
  shop: Shop,
  id: string,
  pending: PendingChange,
  why: 'not-made' | 'unconfirmed',
): Promise<void> {
  await endChange(tx, pending, 'abandoned');
  const { email } = await selectRows(tx, 'subscriptions', { id })
    .select(emailOf('ownerId').as('email'))
    .executeTakeFirstOrThrow();
  const [notMade, wish] =
    pending.table === 'seatChanges'
      ? [
          'Your seats were not added',
          `raise your subscription to ${pending.items[0]?.quantity} seats`,
        ]
      : ['Your subscription is still monthly', 'switch your subscription to annual'];
  const [subject, outcome, advice] =
    why === 'not-made'
      ? [
          notMade,
          'did not carry that out',
          'Nothing was changed and you were not charged. Please make the change again in your account.',
        ]
      : [
          'Your change was not confirmed',
          'has not confirmed a payment for that',
          'Your licences are as they were. If you were charged, please contact support. Otherwise, make the change again in your account.',
        ];
  const paragraphs = [
    `You asked to ${wish}, but our payment provider ${outcome}.`,
    advice,
    ...intoAccount(shop, 'See your subscription', '/subscriptions'),
  ];
  await queueMail(tx, shop, [{ to: email, subject, paragraphs }]);
  await applyWaitingPayments(tx, shop, id);
}
