import { conflict, type ProblemError } from '../../platform/http/problem';
import { PaddleRefusal } from '../../vendors/paddle/errors';

const explanations = {
  'subscription-cancelled': 'This subscription has ended and cannot be changed or started again.',
  'subscription-ending': 'This subscription is stopped. Resume it first.',
  'subscription-paused': 'This subscription is paused. Please contact support.',
  'pause-scheduled': 'This subscription is due to be paused. Please contact support to change it.',
  'change-scheduled':
    'Our payment provider has another change scheduled for this subscription. Please contact support.',
  'refund-pending':
    'A refund for this subscription is being reviewed. Please try again once it is decided.',
  'too-many-this-hour': 'This subscription was changed very often. Please try again in an hour.',
  'too-many-today': 'This subscription was changed very often. Please try again tomorrow.',
  'no-credit':
    'This subscription has been changed since its last renewal, and our payment provider would charge again for time that you have paid for. Please make this change after the next renewal, or buy more seats as a new order.',
  'payment-overdue': 'The last payment failed. Update your card first, then make this change.',
  'invoice-unpaid': 'This subscription has an unpaid invoice. Pay or cancel that first.',
  'by-invoice': 'This subscription is paid by invoice, and has no card.',
  'by-card': 'This subscription is paid by card, so it has no purchase order.',
  'renewal-near': 'This subscription is renewing just now. Please try again in an hour.',
  'change-in-progress': 'An earlier change is still being confirmed. Try again in a few minutes.',
  'card-declined': 'Your card was declined, so nothing was changed. Update it and try again.',
  'amount-changed': 'The amount has changed since you saw it. Please check it again.',
  'renewal-missed': 'A renewal has passed since this was stopped, so it cannot be resumed.',
  'mixed-prices': 'These seats have different prices. Please contact support to add more.',
  'order-held':
    'We are still checking this order. Its subscription can be changed once it is complete.',
  'already-annual': 'This subscription is billed once a year already.',
  'no-annual-plan': 'A product in this subscription has no annual plan. Please contact support.',
  'month-not-paid':
    'A payment for this subscription was refunded or is disputed. Please contact support.',
  'plan-changed': 'The subscription has changed since you saw this. Please check it again.',
  'other-interval':
    'The billing interval was changed at our payment provider. Please contact support.',
  'change-refused': 'Our payment provider did not accept this change. Please contact support.',
};

export type Refusal = keyof typeof explanations;

export function refuse(code: Refusal): ProblemError {
  return conflict(code, explanations[code]);
}

const paddleCodes: [RegExp, Refusal][] = [
  [/locked_renewal/, 'renewal-near'],
  [/locked_processing|against_processing_transaction/, 'change-in-progress'],
  [/outstanding_pending_refund/, 'refund-pending'],
  [/charge_hour_limit/, 'too-many-this-hour'],
  [/charge_24_hour_limit/, 'too-many-today'],
  [/locked_pending_changes/, 'change-scheduled'],
  [/not_automatic_collection/, 'by-invoice'],
  [/past_due/, 'payment-overdue'],
  [/canceled/, 'subscription-cancelled'],
  [/paused/, 'subscription-paused'],
  [/payment_declined/, 'card-declined'],
  [/^subscription_/, 'change-refused'],
];

/** Puts Paddle's refusal of a change in plain words. Any other error comes back as it is. */
export function explainRefusal(error: unknown): unknown {
  if (!(error instanceof PaddleRefusal)) return error;
  const [, code] = paddleCodes.find(([pattern]) => pattern.test(error.code)) ?? [];
  return code ? refuse(code) : error;
}

/** Paddle does not take a charge of a few cents. */
export function isTooSmallToCharge(error: unknown): boolean {
  return error instanceof PaddleRefusal && error.code.endsWith('less_than_charge_limit');
}
