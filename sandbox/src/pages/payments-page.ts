import { adjustmentTotals } from '../paddle/billing/adjustment-view';
import { adjustmentsOf, amountsLeft } from '../paddle/billing/adjustments';
import type { Billing } from '../paddle/billing/billing';
import { isUnpaidInvoice } from '../paddle/billing/manual-collection';
import type { Adjustment, Item, Transaction } from '../paddle/billing/records';
import { billTotals, formatMoney } from '../paddle/billing/totals';
import type { Paddle } from '../paddle/paddle';
import { html, type Content, type Html } from './html';
import { action, badge, card, formatDate, table } from './parts';

const longestList = 50;

const origins: Record<Transaction['origin'], string> = {
  api: 'Purchase',
  subscription_recurring: 'Renewal',
  subscription_update: 'Change',
  subscription_payment_method_change: 'New card',
};

function newest<Row>(rows: Row[], limit = longestList): Row[] {
  return rows.slice(-limit).reverse();
}

function itemName({ quantity, price, product }: Item): string {
  return `${quantity} × ${price.name ?? product.name}`;
}

function itemList(items: Item[]): Html {
  return html`${items.map((item) => html`<div>${itemName(item)}</div>`)}`;
}

function who(
  billing: Billing,
  { id, customer_id }: { id: string; customer_id: string | null },
): Html {
  return html`${billing.customers.get(customer_id)?.email}
    <div class="id">${id}</div>`;
}

function refundForm(billing: Billing, transaction: Transaction): Content {
  const left = amountsLeft(billing, transaction);
  const lines = transaction.lines.filter(({ id }) => left.get(id));
  const waiting = adjustmentsOf(billing, transaction).some(
    ({ status }) => status === 'pending_approval',
  );
  if (lines.length === 0 || waiting) return false;
  const path = `/transactions/${transaction.id}`;
  return html`<details>
    <summary>Refund or dispute</summary>
    <div class="stack">
      <form class="stack" method="post" action="/control${path}/refund">
        <label
          >What to refund
          <select name="line">
            <option value="">Everything</option>
            ${lines.map((line) => html`<option value="${line.id}">${itemName(line)}</option>`)}
          </select>
        </label>
        <label
          >Cents of that line <input name="amount" type="number" min="1" placeholder="All"
        /></label>
        <div class="row">
          <button>Refund</button>
          <button name="status" value="pending_approval">Ask for approval</button>
        </div>
      </form>
      ${action('Charge back', `${path}/chargeback`)}
    </div>
  </details>`;
}

function transactionActions({ billing, invoices }: Paddle, transaction: Transaction): Content {
  const { id, status, invoice_id } = transaction;
  if (status === 'canceled') return false;
  const invoice = invoice_id && html`<a href="${invoices.path(id)}">Invoice</a>`;
  if (status === 'completed') return [invoice, refundForm(billing, transaction)];
  if (!isUnpaidInvoice(transaction)) return action('Pay', `/transactions/${id}/pay`);
  return html`<div class="row">
    ${invoice} ${action('Pay by transfer', `/transactions/${id}/pay`)}
    ${action('Cancel', `/transactions/${id}/cancel`)}
  </div>`;
}

export function transactionTable(paddle: Paddle, limit: number): Html {
  const { billing } = paddle;
  const rows = newest(billing.transactions.all(), limit).map((transaction) => [
    html`${origins[transaction.origin]}
      <div class="muted nowrap">${formatDate(transaction.created_at)}</div>`,
    who(billing, transaction),
    itemList(transaction.lines),
    formatMoney(billTotals(transaction).total, transaction.currency_code),
    badge(transaction.status),
    transactionActions(paddle, transaction),
  ]);
  return table('Payments', ['Kind', 'Customer', 'Items', 'Total', 'Status', 'Actions'], rows);
}

function subscriptionTable(billing: Billing): Html {
  const rows = newest(billing.subscriptions.all()).map((subscription) => {
    const { id, status, period, canceled_at, cancels_at_period_end, card: saved } = subscription;
    const label = saved?.declines ? 'Make the card work' : 'Make the card fail';
    return [
      who(billing, subscription),
      itemList(subscription.items),
      badge(status),
      canceled_at
        ? `Ended ${formatDate(canceled_at)}`
        : `${cancels_at_period_end ? 'Ends' : 'Renews'} ${formatDate(period.ends_at)}`,
      !canceled_at &&
        html`<div class="row">
          ${saved && action(label, `/subscriptions/${id}/card`, { declines: String(!saved.declines) })}
          ${action('Cancel now', `/subscriptions/${id}/cancel`)}
        </div>`,
    ];
  });
  return table('Subscriptions', ['Customer', 'Items', 'Status', 'Date', 'Actions'], rows);
}

function adjustmentActions({ id, action: kind, status }: Adjustment): Content {
  const path = `/adjustments/${id}`;
  if (status === 'pending_approval') {
    return html`<div class="row">
      ${action('Approve', `${path}/approve`)} ${action('Reject', `${path}/reject`)}
    </div>`;
  }
  const disputed = kind === 'chargeback' || kind === 'chargeback_warning';
  return disputed && status === 'approved' && action('Reverse', `${path}/reverse`);
}

function adjustmentTable(billing: Billing): Html {
  const rows = newest(billing.adjustments.all()).map((adjustment) => [
    adjustment.action.replaceAll('_', ' '),
    who(billing, { ...adjustment, id: adjustment.transaction_id }),
    formatMoney(adjustmentTotals(adjustment).total, adjustment.currency_code),
    badge(adjustment.status),
    adjustmentActions(adjustment),
  ]);
  return table('Refunds and chargebacks', ['Kind', 'Customer', 'Total', 'Status', 'Actions'], rows);
}

function webhookTable({ billing, webhooks }: Paddle): Html {
  const rows = newest(webhooks.deliveries(), 20).map(({ id, status, attempts, failure }) => [
    html`${billing.events.get(id)?.event_type}
      <div class="id">${id}</div>`,
    html`${badge(status)} ${failure}`,
    attempts,
  ]);
  return table('Webhooks', ['Event', 'Status', 'Attempts'], rows);
}

export function paymentsPage(paddle: Paddle): Html {
  return html`<p class="muted">The newest of each, first.</p>
    ${card('Transactions', transactionTable(paddle, longestList))}
    ${card('Subscriptions', subscriptionTable(paddle.billing))}
    ${card('Refunds and chargebacks', adjustmentTable(paddle.billing))}
    ${card('Webhooks', webhookTable(paddle))}`;
}
