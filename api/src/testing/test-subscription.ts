import type { SeatPreview } from '@aerodeck/shared-domain';
import type { Answer } from './send';
import { products, type TestCustomer } from './test-customer';
import type { TestShop } from './test-shop';

interface AtPaddle {
  items: { quantity: number; price: { unit_price: { amount: string } } }[];
}

interface Transaction {
  id: string;
  details: { totals: { subtotal: string } };
}

interface TestSubscription {
  owner: TestCustomer;
  id: string;
  transactionId: string;
  /** Of its licences. */
  ids: string[];
  post<Body>(action: string, body?: object): Promise<Answer<Body>>;
  put(body: object): Promise<Answer<unknown>>;
  setSeats(seats: number, more?: object): Promise<Answer<unknown> & { preview: SeatPreview }>;
  billed(): Promise<string>;
  charges(origin?: string): Promise<number[]>;
  increases(): Promise<string[]>;
  renewals(): Promise<string[]>;
  statuses(): Promise<string[]>;
}

/** A new customer's trainer seats, with ways to change them and to see what Paddle makes of it. */
export async function subscribeTo(
  t: TestShop,
  quantity: number,
  product = products.trainer,
): Promise<TestSubscription> {
  const owner = await t.customer();
  const { subscriptionId: id, transactionId } = await owner.buy({ product, quantity });
  const post = <Body>(action: string, body: object = {}) =>
    owner.call<Body>(`POST /api/subscriptions/${id}/${action}`, body);
  const put = (body: object) =>
    owner.call(`PUT /api/subscriptions/${id}/seats`, { product, ...body });
  const payments = (origin: string) =>
    t.paddle<Transaction[]>(
      `GET /transactions?subscription_id=${id}&origin=${origin}&order_by=id%5BASC%5D`,
    );
  return {
    owner,
    id,
    transactionId,
    post,
    put,
    ids: (await owner.licences()).map((licence) => licence.id),
    async setSeats(seats: number, more = {}) {
      const { body: preview } = await post<SeatPreview>('seat-preview', {
        product,
        seats,
        ...more,
      });
      return { preview, ...(await put({ seats, dueNow: preview.dueNow, ...more })) };
    },
    async billed() {
      const { items } = await t.paddle<AtPaddle>(`GET /subscriptions/${id}`);
      return items.map((item) => `${item.quantity} × ${item.price.unit_price.amount}`).join();
    },
    charges: async (origin = 'subscription_update') =>
      (await payments(origin)).map(({ details }) => Number(details.totals.subtotal)),
    increases: async () => (await payments('subscription_update')).map((payment) => payment.id),
    renewals: async () => (await payments('subscription_recurring')).map((payment) => payment.id),
    statuses: async () => (await owner.licences()).map(({ status }) => status),
  };
}
