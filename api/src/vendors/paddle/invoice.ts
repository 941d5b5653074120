import { addMonths } from '@aerodeck/shared-domain';
import { z } from 'zod';
import { addDays } from '../../platform/time';
import { paymentSchema, type PaddlePayment } from './entities';

/** A manually collected transaction that has been billed. `paidAt` holds only once it is paid. */
export interface PaddleInvoice extends PaddlePayment {
  status: 'open' | 'overdue' | 'paid' | 'cancelled';
  purchaseOrder: string | null;
  billedAt: Date;
  dueAt: Date;
  revisedAt: Date | null;
  updatedAt: string;
}

const statuses = {
  billed: 'open',
  past_due: 'overdue',
  completed: 'paid',
  canceled: 'cancelled',
} as const;

const time = z.iso.datetime({ offset: true });

const billedSchema = z.object({
  collectionMode: z.literal('manual'),
  status: z.enum(['billed', 'past_due', 'completed', 'canceled']),
  billedAt: time,
});

const termsSchema = billedSchema.extend({
  updatedAt: time,
  revisedAt: time.nullish(),
  billingDetails: z.object({
    purchaseOrderNumber: z.string().nullish(),
    paymentTerms: z.object({
      interval: z.enum(['day', 'week', 'month', 'year']),
      frequency: z.number(),
    }),
  }),
  details: z.object({ adjustedTotals: z.object({ total: z.string() }).nullish() }),
});

/** Nothing for any other transaction. */
export function readInvoice(transaction: unknown): PaddleInvoice | undefined {
  if (!billedSchema.safeParse(transaction).success) return undefined;
  const { status, billingDetails, details, ...dates } = termsSchema.parse(transaction);
  const payment = paymentSchema.parse(transaction);
  const billedAt = new Date(dates.billedAt);
  const { interval, frequency } = billingDetails.paymentTerms;
  // Paddle completes an invoice that is credited in full, although nobody has paid it.
  const isVoid = payment.net > 0 && payment.total === 0 && details.adjustedTotals?.total === '0';
  return {
    ...payment,
    status: isVoid ? 'cancelled' : statuses[status],
    purchaseOrder: billingDetails.purchaseOrderNumber || null,
    billedAt,
    dueAt:
      interval === 'day' || interval === 'week'
        ? addDays(billedAt, frequency * (interval === 'week' ? 7 : 1))
        : addMonths(billedAt, frequency * (interval === 'year' ? 12 : 1)),
    revisedAt: dates.revisedAt ? new Date(dates.revisedAt) : null,
    updatedAt: dates.updatedAt,
  };
}
