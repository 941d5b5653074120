import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import {
  Paddle,
  type CreatePriceRequestBody,
  type Environment,
  type Transaction,
} from '@paddle/paddle-node-sdk';
import { startSandbox, type Sandbox } from '../start-sandbox';
import { watchPaddle, type PaddleWatch } from './watch-paddle';

interface Received {
  body: string;
  signature: string;
  event: { event_id: string; event_type: string; data: Record<string, unknown> };
}

type Item = { priceId: string; quantity: number };

/** A sandbox, the real SDK pointed at it, and a shop that only records its webhooks. */
export class TestSandbox {
  readonly received: Received[] = [];
  /** What the shop answers to a webhook. */
  shopStatus = 200;
  readonly watch: PaddleWatch = watchPaddle();
  private readonly dataDir = mkdtempSync(join(tmpdir(), 'sandbox-'));
  private running: Sandbox | undefined;
  private readonly shop = createServer((request, response) => {
    void text(request).then((body) => {
      const signature = String(request.headers['paddle-signature']);
      this.received.push({ body, signature, event: JSON.parse(body) as Received['event'] });
      response.writeHead(this.shopStatus).end();
    });
  });

  get sandbox(): Sandbox {
    if (!this.running) throw new Error('The sandbox has not been started');
    return this.running;
  }

  get shopUrl(): string {
    return `http://127.0.0.1:${(this.shop.address() as AddressInfo).port}`;
  }

  get paddle(): Paddle {
    const { apiKey, apiUrl } = this.sandbox.paddle;
    return new Paddle(apiKey, { environment: apiUrl as Environment });
  }

  /** Starts the sandbox, or restarts it on the same folder. */
  async start(): Promise<void> {
    if (!this.shop.listening)
      await new Promise<void>((resolve) => this.shop.listen(0, '127.0.0.1', resolve));
    await this.running?.close();
    const { dataDir, shopUrl, watch: observer } = this;
    this.running = await startSandbox({ port: 0, dataDir, shopUrl, observer });
  }

  async stop(): Promise<void> {
    await this.running?.close();
    this.shop.closeAllConnections();
    this.shop.close();
    rmSync(this.dataDir, { recursive: true });
  }

  async control(path: string, body: object = {}): Promise<Record<string, unknown>> {
    const response = await fetch(`${this.sandbox.url}/control${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    return { ...((await response.json()) as object), httpStatus: response.status };
  }

  async mail(to: string): Promise<{ to: string; subject: string; text: string }[]> {
    const response = await fetch(`${this.sandbox.url}/control/mail?to=${to}`);
    return (await response.json()) as { to: string; subject: string; text: string }[];
  }

  /** The types of the webhooks that an action causes, in the order of their arrival. */
  async webhooksOf(action: () => Promise<unknown>): Promise<string[]> {
    await this.control('/clock', { advanceDays: 0 });
    const before = this.received.length;
    await action();
    await this.control('/clock', { advanceDays: 0 });
    return this.received.slice(before).map(({ event }) => event.event_type);
  }

  async price(
    euros: number,
    interval?: 'month' | 'year',
    more: Partial<CreatePriceRequestBody> = {},
  ): Promise<string> {
    const product = await this.paddle.products.create({ name: 'Trainer', taxCategory: 'standard' });
    const price = await this.paddle.prices.create({
      productId: product.id,
      description: 'A seat',
      unitPrice: { amount: String(euros * 100), currencyCode: 'EUR' },
      billingCycle: interval ? { interval, frequency: 1 } : null,
      taxMode: 'external',
      ...more,
    });
    return price.id;
  }

  async order(items: Item[], discountId?: string): Promise<Transaction> {
    const customer = await this.paddle.customers.create({ email: `${randomUUID()}@example.com` });
    return this.paddle.transactions.create({ items, discountId, customerId: customer.id });
  }

  async buy(items: Item[], form: object = {}): Promise<Transaction> {
    const { id } = await this.order(items);
    await this.control(`/transactions/${id}/pay`, form);
    return this.paddle.transactions.get(id);
  }
}
