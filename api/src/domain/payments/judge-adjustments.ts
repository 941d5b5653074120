import type { Row } from '../schema/rows';

export type Adjustment = Pick<Row<'adjustments'>, 'action' | 'status' | 'whole' | 'items'>;

export function isRefund({ action, status }: Adjustment): boolean {
  return action === 'refund' && status === 'approved';
}

/** Each takes the money back, until an adjustment with `_reverse` after its name returns it. */
export const disputeActions = ['chargeback', 'chargeback_warning'];

export function sumOf(items: readonly { amount: number }[]): number {
  return items.reduce((sum, { amount }) => sum + amount, 0);
}

export function itemsOf(
  line: { id: string },
  adjustments: readonly Adjustment[],
): Adjustment['items'] {
  return adjustments.flatMap(({ items }) => items).filter(({ lineId }) => lineId === line.id);
}

/** Whether the approved refunds, taken together, cover the whole line. */
function isRefunded(
  line: { id: string; total: number },
  adjustments: readonly Adjustment[],
): boolean {
  const refunds = adjustments.filter(isRefund);
  const items = itemsOf(line, refunds);
  const amount = sumOf(items);
  return [...refunds, ...items].some(({ whole }) => whole) || (amount > 0 && amount >= line.total);
}

/** A line that a code or a credit made free cannot be refunded, so it goes with the last paid one. */
export function refundedLines(
  payment: { lines: { id: string; total: number }[] },
  adjustments: readonly Adjustment[],
): string[] {
  const credits = adjustments.filter((one) => one.action === 'credit' && one.status === 'approved');
  const lines = payment.lines.map((line) => ({
    ...line,
    total: line.total - sumOf(itemsOf(line, credits)),
  }));
  const ids = lines.filter((line) => isRefunded(line, adjustments)).map(({ id }) => id);
  if (ids.length === 0 || !isRefundedInFull({ lines }, ids)) return ids;
  return lines.filter(({ id, total }) => total === 0 || ids.includes(id)).map(({ id }) => id);
}

export function isRefundedInFull(
  { lines }: { lines: { id: string; total: number }[] },
  refundedLineIds: readonly string[],
): boolean {
  return lines.every(({ id, total }) => total <= 0 || refundedLineIds.includes(id));
}

/**
 * Whether a chargeback, or the warning of one, stands. Paddle tells of a reversal twice, with a new
 * adjustment and on the original, and either will do.
 */
export function isDisputed(adjustments: readonly Adjustment[]): boolean {
  const count = (action: string, status: string): number =>
    adjustments.filter((one) => one.action === action && one.status === status).length;
  return disputeActions.some((action) => {
    const reversed = count(action, 'reversed');
    const raised = count(action, 'approved') + reversed;
    return raised > Math.max(reversed, count(`${action}_reverse`, 'approved'));
  });
}
