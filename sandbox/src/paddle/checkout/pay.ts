import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { invalidField, Refusal } from '../../refusal';
import { emailAddress } from '../api/fields';
import { newEntity, type Billing } from '../billing/billing';
import { collect } from '../billing/collect';
import { findCustomer, newCustomer, withCredit } from '../billing/customers';
import { isUnpaidInvoice } from '../billing/manual-collection';
import type { Card, Transaction } from '../billing/records';
import { saveTransaction } from '../billing/transactions';
import { acceptedCard, findTestCard } from './test-cards';
import { defaultCountry, vatRate } from './vat';

const text = z.string().trim().max(200);

/** The card form. Its defaults are what a caller of the control route leaves out. */
export const cardForm = z.strictObject({
  card: text.default(acceptedCard),
  expiry: text.optional(),
  securityCode: text.default('100'),
  name: text.default('Test Buyer'),
  email: text.default(''),
  country: text.default(defaultCountry),
  company: text.default(''),
  vatNumber: text.default(''),
});
export type CardForm = z.infer<typeof cardForm>;

export function defaultExpiry(billing: Billing): string {
  return `12/${String(billing.clock.now().getUTCFullYear() + 3).slice(-2)}`;
}

/** An invoice has its address, and a subscription's transactions keep that of its purchase. */
export function asksForAddress(transaction: Transaction): boolean {
  return transaction.origin === 'api' && !transaction.billing_details;
}

/** The transaction as it would be paid with this form. It is not stored. */
export function quote(billing: Billing, transaction: Transaction, form: CardForm): Transaction {
  if (transaction.status === 'completed' || transaction.billing_details) return transaction;
  const tax_rate = asksForAddress(transaction)
    ? vatRate(form.country, form.vatNumber)
    : transaction.tax_rate;
  return withCredit(billing, { ...transaction, tax_rate });
}

/** Pays once: a transaction that is completed already is returned as it is. */
export function pay(billing: Billing, transaction: Transaction, form: CardForm): Transaction {
  if (transaction.status === 'completed') return transaction;
  if (transaction.status === 'canceled') {
    throw new Refusal(409, 'transaction_canceled', 'This payment has been cancelled.');
  }
  if (transaction.billing_details && !isUnpaidInvoice(transaction)) {
    throw new Refusal(409, 'conflict', 'This invoice has not been issued.');
  }
  const { card, savedCard } = readCard(billing, form);
  return billing.atomically(() => {
    const ready = asksForAddress(transaction) ? addBuyer(billing, transaction, form) : transaction;
    return collect(billing, ready, card, savedCard);
  });
}

function readCard(billing: Billing, form: CardForm): { card: Card; savedCard: Card } {
  const testCard = findTestCard(form.card);
  if (!testCard) throw invalidField('card', `Use a test card, such as ${acceptedCard}.`);
  const expiry = /^(0?[1-9]|1[0-2]) *\/? *(?:20)?(\d\d)$/.exec(
    form.expiry ?? defaultExpiry(billing),
  );
  const [expiry_month, expiry_year] = [Number(expiry?.[1]), 2000 + Number(expiry?.[2])];
  if (!expiry || Date.UTC(expiry_year, expiry_month) <= billing.clock.now().getTime()) {
    throw invalidField('expiry', `Enter a future expiry date, such as ${defaultExpiry(billing)}.`);
  }
  if (!/^\d{3,4}$/.test(form.securityCode)) {
    throw invalidField('securityCode', 'Enter any three digits as the security code.');
  }
  if (!form.name) throw invalidField('name', 'Enter the name on the card.');
  const card: Card = {
    id: billing.clock.id('paymtd'),
    stored_id: randomUUID(),
    last4: testCard.number.slice(-4),
    expiry_month,
    expiry_year,
    cardholder_name: form.name,
    declines: testCard.declines === 'always',
  };
  return { card, savedCard: { ...card, declines: testCard.declines !== 'never' } };
}

function customerFor(billing: Billing, email: string): string {
  if (!emailAddress.safeParse(email).success)
    throw invalidField('email', 'Enter your e-mail address.');
  const known = findCustomer(billing, email);
  if (known) return known.id;
  const created = billing.customers.put(newCustomer(billing, { email }));
  billing.emit('customer.created', created);
  return created.id;
}

function addBuyer(billing: Billing, transaction: Transaction, form: CardForm): Transaction {
  const tax_rate = vatRate(form.country, form.vatNumber);
  if (form.vatNumber && !form.company) {
    throw invalidField('company', 'Enter the name of the company that has this VAT number.');
  }
  const customer_id = transaction.customer_id ?? customerFor(billing, form.email);
  const address = billing.addresses.put({
    ...newEntity(billing, 'add'),
    customer_id,
    country_code: form.country,
  });
  const business = form.company
    ? billing.businesses.put({
        ...newEntity(billing, 'biz'),
        customer_id,
        name: form.company,
        tax_identifier: form.vatNumber || null,
      })
    : undefined;
  const buyer = { customer_id, address_id: address.id, business_id: business?.id ?? null };
  const event = transaction.status === 'draft' ? 'ready' : 'updated';
  return saveTransaction(billing, { ...transaction, ...buyer, tax_rate, status: 'ready' }, event);
}
