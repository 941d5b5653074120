import { createHmac } from 'node:crypto';
import type { FastifyPluginCallback } from 'fastify';
import { z } from 'zod';
import { html, type Html } from '../pages/html';
import { sendPage } from '../pages/layout';
import { formatDate, table } from '../pages/parts';
import { Refusal } from '../refusal';
import type { ById } from './api/answers';
import type { Billing } from './billing/billing';
import type { Transaction } from './billing/records';
import { formatMoney, lineTotals } from './billing/totals';
import { getTransaction } from './billing/transactions';
import { summaryRows } from './checkout/checkout-data';
import { countryName } from './checkout/vat';

const linkLifetime = 60 * 60 * 1000;
const link = z.object({ expires: z.coerce.number(), signature: z.string() });

export interface Invoices {
  /** A link that works for an hour of the billing clock. */
  path(transactionId: string): string;
  routes: FastifyPluginCallback;
}

function invoice(billing: Billing, transaction: Transaction): Html {
  const { revision, billing_details: details } = transaction;
  const business = { ...billing.businesses.get(transaction.business_id), ...revision?.business };
  const address = { ...billing.addresses.get(transaction.address_id), ...revision?.address };
  const terms = details?.payment_terms;
  const buyer = [
    business.name,
    business.tax_identifier && `VAT number ${business.tax_identifier}`,
    billing.customers.get(transaction.customer_id)?.email,
    address.first_line,
    address.city && `${address.postal_code} ${address.city}, ${address.region}`,
    address.country_code && countryName(address.country_code),
    details?.purchase_order_number && `Purchase order ${details.purchase_order_number}`,
    terms && `Payable by bank transfer within ${terms.frequency} ${terms.interval}s`,
  ];
  const lines = transaction.lines.map((line) => [
    line.price.name ?? line.product.name,
    line.quantity,
    formatMoney(lineTotals(line, transaction.tax_rate).subtotal, transaction.currency_code),
  ]);
  return html`<section class="card stack">
    <p class="muted">
      Billed on ${formatDate(transaction.billed_at ?? transaction.created_at)}. This is not a real
      invoice.
    </p>
    <p>${buyer.map((line) => line && html`${line}<br />`)}</p>
    ${table('Invoice lines', ['Item', 'Quantity', 'Amount'], lines)}
    <dl class="summary">
      ${summaryRows(transaction).map(
        ([label, amount]) =>
          html`<dt>${label}</dt>
            <dd>${amount}</dd>`,
      )}
    </dl>
  </section>`;
}

export function createInvoices(billing: Billing, secret: string): Invoices {
  const sign = (id: string, expires: number): string =>
    createHmac('sha256', secret).update(`${id}:${expires}`).digest('hex');
  return {
    path(id) {
      const expires = billing.clock.now().getTime() + linkLifetime;
      return `/invoices/${id}?expires=${expires}&signature=${sign(id, expires)}`;
    },
    routes(app, _options, done) {
      app.get<ById>('/invoices/:id', ({ params: { id }, query }, reply) => {
        const { expires, signature } = link.parse(query);
        if (signature !== sign(id, expires) || expires < billing.clock.now().getTime()) {
          throw new Refusal(403, 'forbidden', 'This invoice link has expired. Ask for a new one.');
        }
        const transaction = getTransaction(billing, id);
        const title = `Invoice ${transaction.invoice_number}`;
        return sendPage(reply, { title, body: invoice(billing, transaction) });
      });
      done();
    },
  };
}
