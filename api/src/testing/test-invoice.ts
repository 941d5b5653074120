import type { IssuedInvoice, Line, PlacedOrder, SeatPreview } from '@aerodeck/shared-domain';
import { products, type TestCustomer } from './test-customer';
import type { TestShop } from './test-shop';

export const tenSeats: Line = { product: products.annualTrainer, quantity: 10 };

interface TestInvoice {
  owner: TestCustomer;
  order: PlacedOrder;
  id: string;
  subscriptionId: string;
  /** The newest, after the shop has caught up. */
  latest(): Promise<IssuedInvoice>;
  pay(id: string): Promise<void>;
  addSeats(seats: number): Promise<{ status: number; body: unknown }>;
  statuses(): Promise<string[]>;
  atPaddle(): Promise<{ status: string; quantity: number | undefined }>;
  subjects(): Promise<string[]>;
}

/** A new customer's order by invoice, not yet paid. */
export async function invoiceFor(t: TestShop, lines = [tenSeats]): Promise<TestInvoice> {
  const owner = await t.customer();
  const order = await owner.orderByInvoice(lines);
  // A customer whose event is being applied gets their notices on the next run, so the webhooks
  // of the last call, and then those of the jobs' own calls, are waited for.
  async function catchUp(): Promise<void> {
    for (const job of ['invoices', 'subscriptions', 'notices'] as const) {
      await t.control('webhooks', { mode: 'normal' });
      await t.shop.jobs.run('recovery');
      await t.shop.jobs.run(job);
    }
  }
  async function latest(): Promise<IssuedInvoice> {
    await catchUp();
    return (await owner.invoices())[0] as IssuedInvoice;
  }
  const subscriptionId = (await latest()).subscriptionId ?? '';
  const path = `/api/subscriptions/${subscriptionId}`;
  return {
    ...{ owner, order, id: order.transactionId, subscriptionId, latest },
    async pay(id) {
      await t.control(`transactions/${id}/pay`);
      await catchUp();
    },
    async addSeats(seats) {
      const wanted = { product: products.annualTrainer, seats };
      const preview = await owner.call<SeatPreview>(`POST ${path}/seat-preview`, wanted);
      if (preview.status !== 200) return preview;
      return owner.call(`PUT ${path}/seats`, { ...wanted, dueNow: preview.body.dueNow });
    },
    statuses: async () => (await owner.licences()).map(({ status }) => status),
    async atPaddle() {
      type Answer = { status: string; items: { quantity: number }[] };
      const { status, items } = await t.paddle<Answer>(`GET /subscriptions/${subscriptionId}`);
      return { status, quantity: items[0]?.quantity };
    },
    subjects: async () => (await owner.mail()).map(({ subject }) => subject),
  };
}
