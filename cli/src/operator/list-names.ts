import type { ListName } from '@aerodeck/api';

export const listNames: readonly ListName[] = [
  'held-orders',
  'unclaimed-payments',
  'overdue-invoices',
  'failed-events',
  'unmatched-refunds',
  'rejected-refunds',
  'doubtful-payments',
  'stuck-subscriptions',
  'undone-changes',
  'failed-mail',
];
