import { formatPrice, type Subscription } from '@aerodeck/shared-domain';
import { sql, type RawBuilder } from 'kysely';
import { intoAccount } from '../../domain/licences/keys-mail';
import type { Facts, Mail } from '../../domain/mail/mail';
import type { Shop } from '../../domain/shop';
import { listSubscriptions } from '../../domain/subscriptions/list-subscriptions';
import { formatDay } from '../../platform/time';
import { explainCover, nameLicences, readOwned } from './describe-cover';
import type { Writer } from './writer';

/** `cover` describes those of its licences whose links meet a condition. */
type Word = (
  shop: Shop,
  subscription: Subscription,
  cover: (which: RawBuilder<unknown>) => Promise<(Facts | string)[]>,
) => Promise<Omit<Mail, 'to'> | null>;

function ofSubscription(word: Word): Writer {
  return async (shop, { ownerId, subjectId: id }) => {
    const [subscription] = await listSubscriptions(shop, ownerId, id);
    if (!subscription) return null;
    return word(shop, subscription, async (which) =>
      explainCover(
        shop,
        await readOwned(shop, ownerId, sql`links.subscription_id = ${id} and (${which})`),
      ),
    );
  };
}

const net = (cents: number): string => `${formatPrice(cents, 'en-GB')} excluding VAT`;
const day = (timestamp: string): string => formatDay(new Date(timestamp));

export function describeNextPayment({ nextPayment, status, invoicing }: Subscription): string {
  if (!nextPayment) return 'Its subscription does not renew.';
  const when = `${status === 'past-due' && !invoicing ? 'was' : 'is'} due on ${day(nextPayment.date)}`;
  return `Its subscription goes on. The next payment, ${net(nextPayment.amount)}, ${when}.`;
}

export const renewalAhead = ofSubscription(async (shop, { nextPayment, items, invoicing }) => {
  if (!nextPayment) return null;
  const facts: Facts['facts'] = items
    .filter(({ quantity }) => quantity > 0)
    .map(({ title, kind, quantity, stopped, unitAmount, keyEndings }) => [
      (kind === 'suite' ? 'Support for ' : '') +
        nameLicences(title, quantity, stopped > 0 ? [] : keyEndings),
      formatPrice(quantity * unitAmount, 'en-GB'),
    ]);
  return {
    subject: `Your subscription renews on ${day(nextPayment.date)}`,
    paragraphs: [
      `On ${day(nextPayment.date)} we will ${invoicing ? 'invoice' : 'charge'} ${net(nextPayment.amount)} for another year.`,
      { facts },
      ...(invoicing?.purchaseOrder ? [`The invoice will quote ${invoicing.purchaseOrder}.`] : []),
      `To keep it, you need do nothing. Until then you can change it, cancel it or give us another ${invoicing ? 'purchase order number' : 'card'}.`,
      ...intoAccount(shop, 'See your subscription', '/subscriptions'),
    ],
  };
});

export const renewalFailed = ofSubscription(async (shop, { nextPayment }, cover) => {
  if (!nextPayment) return null;
  return {
    subject: 'Your renewal could not be paid',
    paragraphs: [
      `We could not collect ${net(nextPayment.amount)}, which was due on ${day(nextPayment.date)}. Until it is paid, this is where your licences stand:`,
      ...(await cover(sql`links.state = 'renewing'`)),
      'Pay with the same card or another in your account. Your keys stay the same.',
      ...intoAccount(shop, 'Pay now', '/subscriptions'),
    ],
  };
});

export const renewalStopped = ofSubscription(async (shop, { nextPayment }, cover) => {
  if (!nextPayment) return null;
  return {
    subject: 'Part of your subscription will not renew',
    paragraphs: [
      'These licences no longer renew:',
      ...(await cover(sql`links.state = 'stopped' and links.paid_through > ${shop.now()}`)),
      `The rest renews on ${day(nextPayment.date)}, for ${net(nextPayment.amount)}. You can undo the change until then.`,
      ...intoAccount(shop, 'See your subscription', '/subscriptions'),
    ],
  };
});

export const cancelled = ofSubscription(async (shop, { status, ended, endsAt }, cover) => {
  // One that ended with a refund, a transfer or a purchase in its place has had that mail.
  if (ended && ended.reason !== 'cancelled' && ended.reason !== 'unpaid') return null;
  const canResume = status === 'ending' && !ended && endsAt;
  return {
    subject: 'Your subscription is cancelled',
    paragraphs: [
      ended?.reason === 'unpaid'
        ? 'Its renewal was not paid, so your subscription has ended. Nothing more will be charged.'
        : 'Your subscription will not renew, and nothing more will be charged.',
      ...(await cover(sql`links.state = 'renewing' or links.paid_through > ${shop.now()}`)),
      ...(canResume
        ? [
            `You can resume it before ${day(endsAt)}.`,
            ...intoAccount(shop, 'See your subscription', '/subscriptions'),
          ]
        : intoAccount(shop, 'See your licences', '/licenses')),
    ],
  };
});
