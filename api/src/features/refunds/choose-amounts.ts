import {
  disputeActions,
  itemsOf,
  sumOf,
  type Adjustment,
} from '../../domain/payments/judge-adjustments';
import type { Payment } from '../../domain/payments/read-payment';
import { badRequest, conflict } from '../../platform/http/problem';
import type { Refund } from '../../vendors/paddle/gateway';
import type { Choice } from './schemas';

export type OpenLine = Payment['lines'][number] & { paid: number; left: number };

/** The lines that were paid for, with what has not gone back yet. */
export function openLines({ lines }: Payment, adjustments: readonly Adjustment[]): OpenLine[] {
  const gone = adjustments
    .filter(({ action }) => ['refund', 'credit', ...disputeActions].includes(action))
    .filter(({ status }) => status === 'approved');
  // A change of seats credits the old ones in negative lines, so the others cost less than they say.
  let unassigned = lines.reduce((sum, { total }) => sum + total, 0);
  return lines.flatMap((line) => {
    const paid = Math.min(unassigned, line.total);
    if (paid <= 0) return [];
    unassigned -= paid;
    const left = paid - sumOf(itemsOf(line, gone));
    return { ...line, paid, left: Math.max(0, left) };
  });
}

/** What to ask Paddle for. */
export function chooseAmounts(paymentId: string, lines: OpenLine[], choice: Choice): Refund {
  const wanted: Choice['lines'] = choice.lines ?? lines.filter(({ left }) => left > 0);
  const items = wanted.map(({ id, amount: part }) => {
    const line = lines.find((one) => one.id === id);
    if (!line) throw badRequest('unknown-line', `${id} is not a paid line of this payment.`);
    const amount = part ?? line.left;
    if (amount > line.left || amount === 0) {
      throw conflict('more-than-left', 'That is more than is left to refund of this line.');
    }
    const net = Math.round((amount * line.net) / line.total);
    return { lineId: id, whole: amount === line.total, amount, net };
  });
  const whole = sumOf(items) === lines.reduce((sum, { paid }) => sum + paid, 0);
  return { paymentId, whole, items };
}
