import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { getTransaction } from '../paddle/billing/transactions';
import { cardForm, pay } from '../paddle/checkout/pay';
import { Refusal } from '../refusal';
import type { Services } from '../services';

const catalogue = z.object({ products: z.array(z.object({ key: z.string(), kind: z.string() })) });
const placedOrder = z.object({ transactionId: z.string() });

async function askShop(shopUrl: string, path: string, body?: object): Promise<unknown> {
  const response = await fetch(new URL(path, shopUrl), {
    signal: AbortSignal.timeout(20_000),
    ...(body && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    }),
  }).catch(() => undefined);
  if (response?.ok) return response.json();
  const reason = response ? `answered ${response.status}` : 'did not answer';
  throw new Refusal(502, 'shop_unavailable', `The shop ${reason} at ${path}. Try again.`);
}

/** Buys a Suite and five classroom seats as any customer would, and mails the sign-in details. */
export async function createDemoCustomer(
  services: Services,
): Promise<{ email: string; password: string }> {
  const { shopUrl, paddle, identity, inbox } = services;
  if (!shopUrl) throw new Refusal(409, 'no_shop', 'The sandbox was started without a shop.');
  const email = `demo-${randomBytes(3).toString('hex')}@example.com`;
  const password = `Demo-1-${randomBytes(4).toString('hex')}`;

  const { products } = catalogue.parse(await askShop(shopUrl, '/api/products'));
  const trainers = products.filter(({ kind }) => kind === 'trainer');
  const classroom = trainers.find(({ key }) => key.endsWith('classroom-annual'));
  const lines = [
    { product: products.find(({ kind }) => kind === 'suite')?.key, quantity: 1 },
    { product: (classroom ?? trainers[0])?.key, quantity: classroom ? 5 : 1 },
  ].filter(({ product }) => product);
  for (const line of lines) {
    const order = placedOrder.parse(
      await askShop(shopUrl, '/api/orders', { email, lines: [line] }),
    );
    pay(
      paddle.billing,
      getTransaction(paddle.billing, order.transactionId),
      cardForm.parse({ email }),
    );
  }
  await identity.createUser({ email, password });
  await paddle.webhooks.flush();
  inbox.receive({
    to: email,
    subject: 'Your demo customer',
    text: `Sign in at ${new URL('/my', shopUrl).href}\n\nE-mail address: ${email}\nPassword: ${password}\n`,
  });
  return { email, password };
}
