import { conflict, type ProblemError } from '../../platform/http/problem';
import { PaddleRefusal } from '../../vendors/paddle/errors';

const explanations = {
  'subscription-cancelled': 'This subscription has ended and cannot be changed or started again.',
  'subscription-ending': 'This subscription is stopped. Resume it first.',
  'subscription-paused': 'This subscription is paused. Please contact support.',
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
  [/locked_(processing|pending_changes)/, 'change-in-progress'],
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
