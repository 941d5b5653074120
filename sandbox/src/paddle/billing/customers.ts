import { newEntity, type Billing } from './billing';
import type { Bill, CreditBalance, Customer } from './records';
import { billTotals } from './totals';

export function findCustomer(billing: Billing, email: string): Customer | undefined {
  const wanted = email.toLowerCase();
  return billing.customers.all().find((customer) => customer.email.toLowerCase() === wanted);
}

export function newCustomer(billing: Billing, fields: Pick<Customer, 'email'>): Customer {
  const defaults = { name: null, locale: 'en', marketing_consent: false };
  return { ...newEntity(billing, 'ctm'), ...defaults, ...fields };
}

type Owed = Bill & { customer_id: string | null };

function balanceOf(billing: Billing, { customer_id, currency_code }: Owed): CreditBalance {
  const id = `${customer_id} ${currency_code}`;
  return billing.balances.get(id) ?? { id, available: 0, used: 0 };
}

/** The bill with as much of the customer's credit as it can use. Nothing is spent yet. */
export function withCredit<Billed extends Owed>(billing: Billing, bill: Billed): Billed {
  const total = Math.max(0, billTotals(bill).total);
  return { ...bill, credit: Math.min(total, balanceOf(billing, bill).available) };
}

/** Spends the credit that a paid bill used, or adds what a negative one gives back. */
export function settleCredit(billing: Billing, bill: Owed): void {
  const given = Math.max(0, -billTotals(bill).total);
  if (given === 0 && bill.credit === 0) return;
  const { id, available, used } = balanceOf(billing, bill);
  billing.balances.put({
    id,
    available: available + given - bill.credit,
    used: used + bill.credit,
  });
}
