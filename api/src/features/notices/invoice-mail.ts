import { formatPrice } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import { describeInvoice, findInvoice } from '../../domain/invoices/read-invoices';
import type { Paragraph } from '../../domain/mail/mail';
import { formatDay, formatLastDay } from '../../platform/time';
import { explainCover, readOwned } from './describe-cover';
import type { Writer } from './writer';

const purposes = { purchase: 'your order', renewal: 'your renewal', change: 'your new seats' };

const afterCancelling = {
  purchase: 'The order is cancelled, and leaves no subscription.',
  renewal: 'The subscription has ended. Your licences keep the time that was paid for.',
  change: 'The subscription does not get these seats.',
};

/** Paddle mails the document itself. This says what its state means for the licences. */
export const invoiceNews: Writer = async (shop, { subjectId, ownerId }) => {
  const row = await findInvoice(shop.db, subjectId);
  if (!row) return null;
  const { status, reason, number, purchaseOrder, keysReleasedAt } = describeInvoice(row);
  const name = `invoice${number ? ` ${number}` : ''} for ${purposes[reason]}`;
  const button = { label: 'See your invoices', url: `${shop.shopUrl}/my/orders` };
  if (status === 'cancelled') {
    const paragraphs = [
      `The ${name} is cancelled, and there is nothing to pay. ${afterCancelling[reason]}`,
      ...(keysReleasedAt
        ? ['What we gave you ahead of it is taken back, unless a renewal has been paid for it.']
        : []),
      button,
    ];
    return { subject: 'Your invoice is cancelled', paragraphs };
  }

  const facts: [string, string][] = [
    ['To pay, including VAT', formatPrice(row.total, 'en-GB')],
    ['Due', formatDay(row.dueAt)],
  ];
  if (purchaseOrder) facts.push(['Purchase order', purchaseOrder]);
  if (row.periodStartsAt && row.periodEndsAt) {
    facts.push(['Term', `${formatDay(row.periodStartsAt)} to ${formatLastDay(row.periodEndsAt)}`]);
  }
  const renewed = sql`links.subscription_id = ${row.subscriptionId} and links.state = 'renewing'`;
  const meaning: Paragraph[] =
    reason === 'renewal'
      ? [
          'Until it is paid, this is where your licences stand:',
          ...explainCover(shop, await readOwned(shop, ownerId, renewed)),
        ]
      : [keysReleasedAt ? 'You have the keys already.' : 'We send the keys when it is paid.'];
  const isLate = status === 'overdue';
  return {
    subject: isLate ? 'Your invoice is overdue' : `Your invoice is due on ${formatDay(row.dueAt)}`,
    paragraphs: [
      isLate
        ? `The ${name} has not been paid. If the money is on its way, you need do nothing.`
        : `Paddle, our reseller, is sending you the ${name}. It has the bank details.`,
      { facts },
      ...meaning,
      button,
    ],
  };
};
