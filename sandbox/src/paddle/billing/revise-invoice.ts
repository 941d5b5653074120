import { found, Refusal } from '../../refusal';
import { vatRate } from '../checkout/vat';
import { adjustmentsOf, createAdjustment } from './adjustments';
import type { Billing } from './billing';
import { creditInvoice } from './manual-collection';
import type { Revision, Transaction } from './records';
import { lineTotals } from './totals';
import { getTransaction, saveTransaction } from './transactions';

/** Corrects whom an invoice is addressed to, once. A valid VAT number gives the tax back. */
export function reviseInvoice(
  billing: Billing,
  before: Transaction,
  revision: Revision,
): Transaction {
  if (before.status !== 'billed' && before.status !== 'completed') {
    const detail = 'Only a billed or completed transaction can be revised.';
    throw new Refusal(400, 'transaction_invalid_status_to_revise', detail);
  }
  if (before.revised_at) {
    const detail = 'A transaction can be revised only once.';
    throw new Refusal(400, 'transaction_revised_limit_reached', detail);
  }
  if (adjustmentsOf(billing, before).length > 0) {
    const detail = 'A transaction that has been adjusted cannot be revised.';
    throw new Refusal(400, 'transaction_adjusted_unable_to_revise', detail);
  }
  const { country_code } = found(billing.addresses.get(before.address_id), before.address_id);
  const vatNumber = revision.business?.tax_identifier;
  const isExempt = vatNumber && revisedRate(country_code, vatNumber) < before.tax_rate;
  const revised = { ...before, revision, revised_at: billing.clock.stamp() };
  saveTransaction(billing, revised, 'revised');
  if (isExempt) {
    const items = before.lines
      .map((line) => ({ item_id: line.id, amount: lineTotals(line, before.tax_rate).tax }))
      .filter(({ amount }) => amount > 0);
    const request = { reason: 'A VAT number was added', items, taxOnly: true };
    if (before.status === 'billed') creditInvoice(billing, revised, request);
    else createAdjustment(billing, revised, { ...request, action: 'refund' });
  }
  return getTransaction(billing, before.id);
}

function revisedRate(country: string, vatNumber: string): number {
  try {
    return vatRate(country, vatNumber);
  } catch {
    const code = 'transaction_cannot_be_revised_with_invalid_tax_identifier';
    throw new Refusal(400, code, 'This tax number is not valid.');
  }
}
