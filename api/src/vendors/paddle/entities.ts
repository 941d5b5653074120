import { z } from 'zod';

// What the shop needs of Paddle's entities, read from the SDK's objects and from events alike.

const cents = z
  .string()
  .regex(/^-?\d+$/)
  .transform(Number);
const taxedTotals = z
  .object({ total: cents, tax: cents })
  .transform(({ total, tax }) => ({ total, net: total - tax }));
const preciseTime = z.iso.datetime({ offset: true });
const time = preciseTime.transform((text) => new Date(text));
const period = z.object({ startsAt: time, endsAt: time }).nullish();

export const paymentSchema = z
  .object({
    id: z.string(),
    origin: z.string(),
    subscriptionId: z.string().nullish(),
    invoiceNumber: z.string().nullish(),
    currencyCode: z.string(),
    billingPeriod: period,
    billedAt: time.nullish(),
    updatedAt: time,
    payments: z.array(z.object({ capturedAt: time.nullish() })),
    details: z.object({
      totals: z.object({ subtotal: cents, discount: cents, grandTotal: cents }),
      lineItems: z.array(
        z.object({
          id: z.string(),
          priceId: z.string(),
          quantity: z.int(),
          totals: taxedTotals,
        }),
      ),
    }),
  })
  .transform(({ details, payments, ...transaction }) => ({
    id: transaction.id,
    origin: transaction.origin,
    subscriptionId: transaction.subscriptionId ?? null,
    invoiceNumber: transaction.invoiceNumber ?? null,
    currency: transaction.currencyCode,
    net: details.totals.subtotal - details.totals.discount,
    total: details.totals.grandTotal,
    paidAt:
      payments.find(({ capturedAt }) => capturedAt)?.capturedAt ??
      transaction.billedAt ??
      transaction.updatedAt,
    periodStartsAt: transaction.billingPeriod?.startsAt ?? null,
    periodEndsAt: transaction.billingPeriod?.endsAt ?? null,
    lines: details.lineItems.map(({ totals, ...line }) => ({ ...line, ...totals })),
  }));
export type PaddlePayment = z.output<typeof paymentSchema>;

const statuses = {
  active: 'active',
  trialing: 'active',
  past_due: 'past-due',
  paused: 'paused',
  canceled: 'cancelled',
} as const;

export const subscriptionSchema = z
  .object({
    id: z.string(),
    status: z.enum(['active', 'trialing', 'past_due', 'paused', 'canceled']),
    createdAt: time,
    updatedAt: preciseTime,
    startedAt: time.nullish(),
    canceledAt: time.nullish(),
    collectionMode: z.string().optional(),
    billingDetails: z.object({ purchaseOrderNumber: z.string().nullish() }).nullish(),
    billingCycle: z.object({ interval: z.string(), frequency: z.number() }),
    currentBillingPeriod: period,
    scheduledChange: z.object({ action: z.string(), effectiveAt: time }).nullish(),
    items: z.array(
      z.object({
        quantity: z.int(),
        recurring: z.boolean(),
        price: z.object({ id: z.string(), unitPrice: z.object({ amount: cents }) }),
      }),
    ),
  })
  .transform(({ billingCycle, scheduledChange, ...subscription }) => ({
    id: subscription.id,
    status: statuses[subscription.status],
    interval:
      billingCycle.interval === 'year' || billingCycle.frequency === 12
        ? ('annual' as const)
        : ('monthly' as const),
    startedAt: subscription.startedAt ?? subscription.createdAt,
    periodStartsAt: subscription.currentBillingPeriod?.startsAt ?? null,
    periodEndsAt: subscription.currentBillingPeriod?.endsAt ?? null,
    endsAt:
      subscription.canceledAt ??
      (scheduledChange?.action === 'cancel' ? scheduledChange.effectiveAt : null),
    pausesAt: scheduledChange?.action === 'pause' ? scheduledChange.effectiveAt : null,
    updatedAt: subscription.updatedAt,
    byInvoice: subscription.collectionMode === 'manual',
    purchaseOrder: subscription.billingDetails?.purchaseOrderNumber || null,
    items: subscription.items
      .filter(({ recurring }) => recurring)
      .map(({ price, quantity }) => ({
        priceId: price.id,
        quantity,
        unitAmount: price.unitPrice.amount,
      })),
  }));
export type PaddleSubscription = z.output<typeof subscriptionSchema>;

export const adjustmentSchema = z
  .object({
    id: z.string(),
    transactionId: z.string(),
    action: z.string(),
    type: z.string().nullish(),
    status: z.string(),
    reason: z.string().nullish(),
    createdAt: time,
    totals: z.object({ total: cents }),
    items: z.array(z.object({ itemId: z.string(), type: z.string(), totals: taxedTotals })),
  })
  .transform(({ transactionId, type, totals, items, reason, ...adjustment }) => ({
    ...adjustment,
    paymentId: transactionId,
    reason: reason ?? '',
    whole: type === 'full',
    total: totals.total,
    items: items.map((item) => ({
      lineId: item.itemId,
      whole: item.type === 'full',
      amount: item.totals.total,
      net: item.totals.net,
    })),
  }));
export type PaddleAdjustment = z.output<typeof adjustmentSchema>;

export const eventSchema = z.looseObject({
  event_id: z.string().regex(/^[\w-]{1,100}$/),
  event_type: z.string().regex(/^[\w.-]{1,100}$/),
  occurred_at: preciseTime,
  data: z.unknown().optional(),
});
export type PaddleEvent = z.output<typeof eventSchema>;

/** Events spell their keys in snake case, and the SDK in camel case. */
export function camelCaseKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(camelCaseKeys);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, child]) => [
      key.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase()),
      camelCaseKeys(child),
    ]),
  );
}
