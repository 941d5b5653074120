import { Refusal } from '../../refusal';
import { adjustmentView, isInForce } from './adjustment-view';
import { newRecord, type Billing } from './billing';
import type { AdjustedLine, Adjustment, Transaction } from './records';
import { billTotals, lineTotals, sum } from './totals';

export interface AdjustmentRequest {
  action: 'refund' | 'credit' | 'chargeback' | 'chargeback_warning';
  reason: string;
  /** Without them, all that is left of the transaction. An amount is cents, with tax. */
  items?: { item_id: string; amount?: number | undefined }[] | undefined;
  /** The amounts are all tax. */
  taxOnly?: boolean;
}

export function adjustmentsOf(billing: Billing, transaction: Transaction): Adjustment[] {
  return billing.adjustments
    .all()
    .filter(({ transaction_id }) => transaction_id === transaction.id);
}

/** What the adjustments in force have taken back from one line. */
function takenFrom(adjustments: Adjustment[], itemId: string): AdjustedLine[] {
  const lines = adjustments.filter(isInForce).flatMap(({ lines }) => lines);
  return lines.filter(({ item_id }) => item_id === itemId);
}

/** The cents that can still be taken back from each line. */
export function amountsLeft(billing: Billing, transaction: Transaction): Map<string, number> {
  const earlier = adjustmentsOf(billing, transaction);
  // A change of seats has negative lines, so it was paid for less than its other lines add up to.
  let unassigned = Math.max(0, billTotals(transaction).total);
  return new Map(
    transaction.lines.map((line) => {
      const paid = Math.min(unassigned, Math.max(0, lineTotals(line, transaction.tax_rate).total));
      unassigned -= paid;
      const gone = sum(takenFrom(earlier, line.id).map(({ total }) => total));
      return [line.id, paid - gone];
    }),
  );
}

function saveAdjustment(billing: Billing, changed: Adjustment, event: string): Adjustment {
  const saved = billing.adjustments.put({ ...changed, updated_at: billing.clock.stamp() });
  billing.emit(`adjustment.${event}`, adjustmentView(saved));
  return saved;
}

/** A refund waits for approval. A credit or a chargeback takes effect at once. */
export function createAdjustment(
  billing: Billing,
  transaction: Transaction,
  request: AdjustmentRequest,
): Adjustment {
  const { action, reason, items, taxOnly } = request;
  if (transaction.status !== 'completed' && action !== 'credit') {
    const detail = `Only a completed transaction can be adjusted. This one is ${transaction.status}.`;
    throw new Refusal(400, 'adjustment_transaction_invalid_status_for_refund', detail);
  }
  const earlier = adjustmentsOf(billing, transaction);
  if (earlier.some(({ status }) => status === 'pending_approval')) {
    const detail = 'The transaction has a refund that is waiting for approval.';
    throw new Refusal(400, 'adjustment_pending_refund_request', detail);
  }
  const left = amountsLeft(billing, transaction);
  const wanted =
    items ?? [...left].filter(([, cents]) => cents > 0).map(([item_id]) => ({ item_id }));
  if (wanted.length === 0) {
    const detail = 'Nothing is left of this transaction to take back.';
    throw new Refusal(400, 'adjustment_total_amount_above_remaining_allowed', detail);
  }
  const lines = wanted.map(
    ({ item_id, amount }: { item_id: string; amount?: number }): AdjustedLine => {
      const line = transaction.lines.find(({ id }) => id === item_id);
      const available = left.get(item_id) ?? 0;
      const total = amount ?? available;
      if (!line) {
        const detail = `${item_id} is not a line of this transaction.`;
        throw new Refusal(400, 'adjustment_transaction_item_invalid', detail);
      }
      if (total === 0 || total > available) {
        const detail = `${available} cents are left of ${item_id}.`;
        throw new Refusal(400, 'adjustment_amount_above_remaining_allowed', detail);
      }
      left.set(item_id, available - total);
      const whole = lineTotals(line, transaction.tax_rate);
      const taken = takenFrom(earlier, item_id);
      const taxLeft = whole.tax - sum(taken.map(({ tax }) => tax));
      const totalLeft = whole.total - sum(taken.map(({ total }) => total));
      return {
        id: billing.clock.id('adjitm'),
        item_id,
        type: taxOnly ? 'tax' : amount === undefined && taken.length === 0 ? 'full' : 'partial',
        total,
        tax: taxOnly ? total : Math.round((taxLeft * total) / totalLeft),
      };
    },
  );
  const { subscription_id, customer_id, currency_code } = transaction;
  const adjustment: Adjustment = {
    ...newRecord(billing, 'adj'),
    ...{ action, reason, subscription_id, customer_id, currency_code, lines },
    transaction_id: transaction.id,
    type: items || earlier.some(isInForce) ? 'partial' : 'full',
    status: action === 'refund' ? 'pending_approval' : 'approved',
  };
  return saveAdjustment(billing, adjustment, 'created');
}

export function decideRefund(
  billing: Billing,
  refund: Adjustment,
  status: 'approved' | 'rejected',
): Adjustment {
  if (refund.status !== 'pending_approval') {
    throw new Refusal(409, 'conflict', `${refund.id} is not waiting for approval.`);
  }
  return saveAdjustment(billing, { ...refund, status }, 'updated');
}

export function reverseChargeback(billing: Billing, chargeback: Adjustment): Adjustment {
  const { action, status, lines } = chargeback;
  if ((action !== 'chargeback' && action !== 'chargeback_warning') || status !== 'approved') {
    throw new Refusal(409, 'conflict', `${chargeback.id} is not a chargeback that is in force.`);
  }
  saveAdjustment(billing, { ...chargeback, status: 'reversed' }, 'updated');
  const reversal: Adjustment = {
    ...chargeback,
    ...newRecord(billing, 'adj'),
    action: `${action}_reverse`,
    reason: 'The dispute was won',
    lines: lines.map((line) => ({ ...line, id: billing.clock.id('adjitm') })),
  };
  return saveAdjustment(billing, reversal, 'created');
}
