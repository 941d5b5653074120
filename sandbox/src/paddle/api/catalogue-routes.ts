import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { found } from '../../refusal';
import { newEntity, type Billing } from '../billing/billing';
import type { Discount, Price, Product } from '../billing/records';
import { checkDiscount, discount, newDiscount } from './discounts';
import { entityRoutes } from './entity-routes';
import { archivable, cents, currencyCode, customData, idOf, quantity } from './fields';

const catalogueType = z.enum(['standard', 'custom']);

const product = z.strictObject({
  name: z.string().min(1).max(200),
  tax_category: z.enum([
    'digital-goods',
    'ebooks',
    'implementation-services',
    'professional-services',
    'saas',
    'software-programming-services',
    'standard',
    'training-services',
    'website-hosting',
  ]),
  type: catalogueType.optional(),
  description: z.string().max(2048).nullish(),
  image_url: z
    .url({ protocol: /^https$/ })
    .or(z.literal(''))
    .nullish(),
  custom_data: customData.optional(),
});

const price = z.strictObject({
  product_id: idOf('pro'),
  description: z.string().min(2).max(500),
  unit_price: z.strictObject({ amount: cents, currency_code: currencyCode }),
  type: catalogueType.optional(),
  name: z.string().min(1).max(150).nullish(),
  billing_cycle: z
    .strictObject({
      interval: z.enum(['day', 'week', 'month', 'year']),
      frequency: z.int().min(1).max(1000),
    })
    .nullish(),
  trial_period: z.null('The sandbox has no trials').optional(),
  tax_mode: z.enum(['account_setting', 'external', 'internal']).optional(),
  quantity: z
    .strictObject({ minimum: quantity, maximum: quantity })
    .refine(({ minimum, maximum }) => minimum <= maximum, 'The minimum is above the maximum')
    .optional(),
  custom_data: customData.optional(),
});

export function catalogueRoutes(app: FastifyInstance, billing: Billing): void {
  const { products, prices, discounts } = billing;

  entityRoutes<Product>(app, billing, {
    name: 'product',
    table: products,
    filters: ['type', 'tax_category'],
    changes: product.extend(archivable).partial(),
    create: (body) => ({
      ...newEntity(billing, 'pro'),
      ...{ type: 'standard', description: null, image_url: null },
      ...product.parse(body),
    }),
    includes: ({ id }) => ({ prices: prices.all().filter(({ product_id }) => product_id === id) }),
  });

  entityRoutes<Price>(app, billing, {
    name: 'price',
    table: prices,
    filters: ['type', 'product_id'],
    changes: price.omit({ product_id: true }).extend(archivable).partial(),
    create: (body) => ({
      ...newEntity(billing, 'pri'),
      ...{ type: 'standard', name: null, billing_cycle: null, trial_period: null },
      ...{ unit_price_overrides: [], quantity: { minimum: 1, maximum: 100 } },
      tax_mode: 'account_setting',
      ...price.parse(body),
    }),
    check: ({ product_id }) => void found(products.get(product_id), product_id),
    includes: ({ product_id }) => ({ product: products.get(product_id) }),
  });

  entityRoutes<Discount>(app, billing, {
    name: 'discount',
    table: discounts,
    filters: ['code', 'mode'],
    defaults: { mode: 'standard' },
    changes: discount.extend(archivable).partial(),
    create: (body) => newDiscount(billing, discount.parse(body)),
    check: (changed) => checkDiscount(billing, changed),
  });
}
