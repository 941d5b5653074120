import type { BodyOf } from '@aerodeck/module-kit/domain';
import type { InboxList } from './use-inbox';

export interface Remedy {
  action: BodyOf<'POST /api/admin/settlements'>['action'];
  label: string;
  /** The dialog's title and its button. */
  confirm: string;
  isDestructive?: boolean;
  consequence: string;
  outcome: string;
}

interface Wording {
  title: string;
  /** What went wrong, and what to weigh. */
  lead: string;
  /** What one item is. */
  noun: string;
  amount?: string;
  remedies: Remedy[];
}

const takeOff = (noun: string, advice = 'revoke or extend first if you should'): Remedy => ({
  action: 'dismiss',
  label: 'Mark as checked',
  confirm: `Mark ${noun} as checked`,
  consequence: `It leaves the inbox for good. No licence changes and no money moves, so ${advice}.`,
  outcome: `The ${noun} is marked as checked.`,
});

export const wording: Record<InboxList['list'], Wording> = {
  'held-orders': {
    title: 'Orders on hold',
    lead: 'These buyers have paid and have got nothing yet, because the payment differs from the order or the order no longer applies. To turn one down, refund it in full on the customer’s page.',
    noun: 'Order',
    amount: 'Paid, without tax',
    remedies: [
      {
        action: 'fulfil',
        label: 'Fulfil',
        confirm: 'Fulfil order',
        consequence:
          'The buyer gets what was ordered, whatever was paid, and is told by mail. Nothing is charged or refunded now. Renewals bill what was ordered, and support that was paid twice is added on.',
        outcome: 'The order is fulfilled, and the buyer’s mail is on its way.',
      },
      {
        action: 'dismiss',
        label: 'Close without licences',
        confirm: 'Close order',
        isDestructive: true,
        consequence:
          'The buyer gets no licence and no refund, and the order’s subscription is cancelled. The order then counts as fulfilled. This is for when you issue the licences by hand, and cannot be undone.',
        outcome: 'The order is closed. It granted nothing.',
      },
    ],
  },
  'unclaimed-payments': {
    title: 'Purchases without an order',
    lead: 'Paddle charged for these, and the shop has granted nothing. A restore may have lost their orders. Look up the transaction at Paddle to find the buyer. Then extend or issue licences by hand, or refund it there. Refund an add-on, for the buyer to order again. Cancel its subscription there too: it renews no licence.',
    noun: 'Transaction',
    amount: 'Charged',
    remedies: [
      takeOff('transaction', 'grant or refund it first, and cancel its subscription at Paddle'),
    ],
  },
  'overdue-invoices': {
    title: 'Overdue invoices',
    lead: 'Paddle reminds these customers. An invoice stays here until it is paid, or until you cancel it on the customer’s page.',
    noun: 'Invoice',
    amount: 'Owed',
    remedies: [],
  },
  'failed-events': {
    title: 'News from Paddle that could not be applied',
    lead: 'A payment, refund or change may be missing from the shop. The shop keeps trying by itself.',
    noun: 'Event',
    remedies: [
      {
        action: 'retry',
        label: 'Try now',
        confirm: 'Apply event',
        consequence: 'The shop tries to apply it now. If that fails again, you see why.',
        outcome: 'The event is applied.',
      },
      {
        action: 'dismiss',
        label: 'Give up',
        confirm: 'Give up event',
        isDestructive: true,
        consequence:
          'The shop never applies it. If it reports a payment or a refund, you must put the licences right by hand.',
        outcome: 'The event will not be applied.',
      },
    ],
  },
  'unmatched-refunds': {
    title: 'Refunds to check',
    lead: 'Paddle paid money back, and the shop has not taken back all that it bought. Decide on the customer’s page whether a licence should end.',
    noun: 'Refund',
    amount: 'Refunded',
    remedies: [takeOff('refund')],
  },
  'rejected-refunds': {
    title: 'Refunds that Paddle turned down',
    lead: 'These buyers may be waiting for money that will not come. Ask Paddle’s support why, then refund again or tell the buyer.',
    noun: 'Refund',
    amount: 'Asked for',
    remedies: [takeOff('refund')],
  },
  'doubtful-payments': {
    title: 'Payments to check',
    lead: 'A renewal or a change paid for more or fewer licences than its subscription has. Refund, extend or revoke on the customer’s page, or issue licences, to make them agree.',
    noun: 'Payment',
    amount: 'Paid',
    remedies: [takeOff('payment')],
  },
  'stuck-subscriptions': {
    title: 'Subscriptions that Paddle has not updated',
    lead: 'Until Paddle takes the change, the next renewal may bill the wrong licences. The shop keeps trying by itself. It cannot follow a changed billing interval: cancel such a subscription at Paddle, and extend its licences to the date that was paid for.',
    noun: 'Subscription',
    remedies: [
      {
        action: 'retry',
        label: 'Try now',
        confirm: 'Update Paddle',
        consequence:
          'The shop asks Paddle now to renew just the licences that the subscription has. Nothing is charged.',
        outcome: 'The subscription is up to date at Paddle.',
      },
      {
        action: 'dismiss',
        label: 'Stop waiting',
        confirm: 'Give up change',
        isDestructive: true,
        consequence:
          'This is for more seats, or a switch to annual, whose payment has not come. The customer is told by mail, and renewals go on. If the payment is reported later, the change is still made.',
        outcome: 'The change is given up.',
      },
    ],
  },
  'undone-changes': {
    title: 'Reductions that the shop set back',
    lead: 'These were reduced in Paddle’s dashboard, or by the customer after the backup that the shop was restored from. All their licences renew again. Ask the customer to stop those that they no longer want.',
    noun: 'Subscription',
    remedies: [
      takeOff('subscription', 'the next renewal bills them all unless the customer stops some'),
    ],
  },
  'failed-mail': {
    title: 'Mail that has not been sent',
    lead: 'The shop keeps trying, unless the address was refused. If it is mistyped, move the order on the customer’s page.',
    noun: 'Mail',
    remedies: [
      {
        action: 'retry',
        label: 'Send now',
        confirm: 'Send mail',
        consequence: 'The shop sends it now, even to an address that was refused.',
        outcome: 'The mail is sent.',
      },
      {
        action: 'dismiss',
        label: 'Delete',
        confirm: 'Delete mail',
        isDestructive: true,
        consequence: 'It is never sent. You can resend keys from the customer’s page.',
        outcome: 'The mail is deleted.',
      },
    ],
  },
};
