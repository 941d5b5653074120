import { randomBytes } from 'node:crypto';
import type { Line, OrderRequest, PlacedOrder } from '@aerodeck/shared-domain';
import type { z } from 'zod';
import { createCode } from '../domain/codes/codes';
import { countUses, type Uses } from '../domain/codes/count-uses';
import type { newCodeSchema } from '../domain/codes/schemas';
import { addPartner } from '../domain/partners/partners';
import type { Answer } from './send';
import type { TestCustomer } from './test-customer';
import type { TestShop } from './test-shop';

type Terms = Omit<z.output<typeof newCodeSchema>, 'code'>;

interface TestCode {
  code: string;
  /** Whatever the status. */
  tryOrder(
    buyer: TestCustomer,
    lines: Line[],
    more?: Partial<OrderRequest>,
  ): Promise<Answer<unknown>>;
  order(buyer: TestCustomer, lines: Line[], more?: Partial<OrderRequest>): Promise<PlacedOrder>;
  check(firstOrder?: PlacedOrder): Promise<Record<string, unknown>>;
  uses(): Promise<Uses>;
}

const unusedName = (): string => `X${randomBytes(6).toString('hex').toUpperCase()}`;

export async function newPartner({ shop }: TestShop): Promise<string> {
  return (await addPartner(shop.db, { code: unusedName(), name: 'A reseller' }, shop.now())).code;
}

export async function newCode(t: TestShop, terms: Terms): Promise<TestCode> {
  const { code } = await createCode(t.shop.db, t.shop, { ...terms, code: unusedName() });
  return {
    code,
    tryOrder: (buyer, lines, more) =>
      buyer.call('POST /api/orders', { email: buyer.email, lines, code, ...more }),
    order: (buyer, lines, more) =>
      buyer.ask('POST /api/orders', { email: buyer.email, lines, code, ...more }),
    check: async (firstOrder) =>
      (await t.call('POST /api/codes/check', { body: { code, firstOrder } })).body,
    uses: () => countUses(t.shop.db, code),
  };
}

/** What Paddle charges for a transaction, excluding VAT. */
export async function chargedFor(t: TestShop, transactionId: string): Promise<number> {
  type Transaction = { details: { totals: Record<'subtotal' | 'discount', string> } };
  const { totals } = (await t.paddle<Transaction>(`GET /transactions/${transactionId}`)).details;
  return Number(totals.subtotal) - Number(totals.discount);
}
