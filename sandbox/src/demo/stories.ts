import { z } from 'zod';
import { decideRefund } from '../paddle/billing/adjustments';
import { day } from '../paddle/billing/clock';
import { getSubscription } from '../paddle/billing/subscriptions';
import { updateTransaction } from '../paddle/billing/transactions';
import type { Buyer, Line, Product, Purchase } from './buyer';

/** What one buyer does with a product. It yields the days that pass before its next step. */
export type Story = (
  buyer: Buyer,
  product: Product,
  owner: Buyer,
) => AsyncGenerator<number, void> | Promise<void>;

const preview = z.object({ fingerprint: z.string() });
const one = ({ key }: Product): Line => ({ product: key, quantity: 1 });

async function refund(
  owner: Buyer,
  { transaction }: Purchase,
  reason: string,
  amount?: number,
): Promise<void> {
  const route = `POST /api/admin/payments/${transaction.id}/refund`;
  const lines = amount && [{ id: transaction.lines[0]?.id, amount }];
  const { fingerprint } = preview.parse(await owner.ask(`${route}-preview`, { lines }));
  await owner.ask(route, { lines, fingerprint, reason });
  const { billing, webhooks } = owner.services.paddle;
  const asked = billing.adjustments
    .all()
    .findLast((each) => each.transaction_id === transaction.id);
  if (asked) billing.atomically(() => decideRefund(billing, asked, 'approved'));
  await webhooks.flush();
}

export const buys: Story = async (buyer, product) => {
  await buyer.activate(await buyer.buy(one(product)), ['Home cockpit']);
};

export const fillsBothDevices: Story = async (buyer, product) => {
  const purchase = await buyer.buy({ ...one(product), addOns: product.offeredAddOns.slice(0, 1) });
  await buyer.activate(purchase, ['Old desktop', 'Laptop']);
};

export const neverActivates: Story = async (buyer, product) => {
  await buyer.buy(one(product));
};

export const isRefunded: Story = async function* (buyer, product, owner) {
  const purchase = await buyer.buy(one(product));
  yield 4;
  await refund(owner, purchase, 'It does not run on their computer');
};

/** The refund covers no whole line, so the shop lists it. */
export const getsGoodwill: Story = async function* (buyer, product, owner) {
  const purchase = await buyer.buy(one(product));
  yield 6;
  const amount = Math.ceil(Number(purchase.transaction.lines[0]?.price.unit_price.amount) / 20);
  await refund(owner, purchase, 'Goodwill for a late answer', amount);
};

export const cancels: Story = async function* (buyer, product) {
  const { transaction } = await buyer.buy(one(product));
  yield 100;
  await buyer.ask(`POST /api/subscriptions/${transaction.subscription_id}/stop`, {});
};

export const cardExpires: Story = async function* (buyer, product) {
  const { transaction } = await buyer.buy(one(product));
  yield 70;
  const { billing } = buyer.services.paddle;
  const subscription = getSubscription(billing, transaction.subscription_id ?? '');
  const card = subscription.card && { ...subscription.card, declines: true };
  billing.subscriptions.put({ ...subscription, card });
};

/** The payment differs from the order, so the shop holds it. */
export const paysForMore: Story = async (buyer, product) => {
  const order = await buyer.order(one(product));
  const { billing } = buyer.services.paddle;
  const items = order.transaction.lines.map(({ price }) => ({ price_id: price.id, quantity: 2 }));
  billing.atomically(() => updateTransaction(billing, order.transaction, { items }));
  await buyer.pay(order);
};

const students = [
  'Aoife Byrne',
  'Jonas Keller',
  'Mei Lin',
  'Omar Haddad',
  'Sofia Rossi',
  'Tom Vos',
];

export const teaches: Story = async function* (buyer, { key: product }) {
  const purchase = await buyer.buy({ product, quantity: 8 });
  yield 2;
  // Still ahead when the sample year is over.
  const lastDay = new Date(buyer.services.paddle.billing.clock.now().getTime() + 330 * day);
  await buyer.ask('POST /api/seat-assignments', {
    product,
    className: 'Type rating A',
    end: { lastDay: lastDay.toISOString().slice(0, 10), timeZone: 'Europe/London' },
    students: students.map((name) => ({
      name,
      email: `${name.toLowerCase().replace(' ', '.')}@students.example.com`,
    })),
  });
  await buyer.activate(purchase, ['Classroom PC 1', 'Classroom PC 2', 'Classroom PC 3']);
  yield 130;
  const path = `/api/subscriptions/${purchase.transaction.subscription_id}`;
  const wanted = { product, seats: 12 };
  const shown = z.looseObject({}).parse(await buyer.ask(`POST ${path}/seat-preview`, wanted));
  await buyer.ask(`PUT ${path}/seats`, { ...shown, ...wanted });
};
