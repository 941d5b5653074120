import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { found } from '../../refusal';
import type { Table } from '../../storage/journal';
import { newEntity, type Billing } from '../billing/billing';
import type { Address, Business } from '../billing/records';
import { vatRate } from '../checkout/vat';
import { answer } from './answers';
import { emailAddress } from './fields';

const text = (most: number): z.ZodType<string | null> => z.string().max(most).nullable();

const address = z.strictObject({
  country_code: z.string().regex(/^[A-Z]{2}$/),
  first_line: text(1024).default(null),
  city: text(200).default(null),
  region: text(200).default(null),
  postal_code: text(200).default(null),
});
const addressChanges = z.strictObject({
  first_line: text(1024),
  city: text(200),
  region: text(200),
});

const businessChanges = z.strictObject({
  name: z.string().min(1).max(1024),
  tax_identifier: text(1024),
  contacts: z.array(z.strictObject({ email: emailAddress, name: z.string().default('') })).max(100),
});
const business = businessChanges.extend({
  tax_identifier: text(1024).default(null),
  contacts: businessChanges.shape.contacts.default([]),
});

/** A business's VAT number decides the tax of its subscriptions from then on. */
function taxAnew(billing: Billing, { id, tax_identifier }: Business): void {
  for (const subscription of billing.subscriptions.all()) {
    const address =
      subscription.business_id === id && billing.addresses.get(subscription.address_id);
    if (!address) continue;
    const tax_rate = vatRate(address.country_code, tax_identifier ?? '');
    billing.subscriptions.put({ ...subscription, tax_rate });
  }
}

type ByOwner = { Params: { id: string; own: string } };

/** A customer's addresses and businesses, as far as an invoice needs them. */
export function payerRoutes(app: FastifyInstance, billing: Billing): void {
  function routes<Row extends Address | Business>(
    name: string,
    table: Table<Row>,
    create: (body: unknown, customerId: string) => Row,
    changes: z.ZodType<Partial<Row>>,
    onChange?: (row: Row) => void,
  ): void {
    const save = (row: Row, event: string): object =>
      billing.atomically(() => {
        if (event === 'updated') onChange?.(row);
        billing.emit(`${name}.${event}`, table.put(row));
        return answer(row);
      });
    app.post<ByOwner>(`/customers/:id/${name}es`, ({ params: { id }, body }, reply) => {
      found(billing.customers.get(id), id);
      return reply.code(201).send(save(create(body, id), 'created'));
    });
    app.patch<ByOwner>(`/customers/:id/${name}es/:own`, ({ params: { id, own }, body }) => {
      const row = table.get(own);
      const before = found(row?.customer_id === id ? row : undefined, own);
      const updated_at = billing.clock.stamp();
      return save({ ...before, ...changes.parse(body), updated_at }, 'updated');
    });
  }

  routes<Address>(
    'address',
    billing.addresses,
    (body, customer_id) => ({
      ...newEntity(billing, 'add'),
      ...{ customer_id, description: null, second_line: null },
      ...address.parse(body),
    }),
    addressChanges.partial(),
  );
  routes<Business>(
    'business',
    billing.businesses,
    (body, customer_id) => ({
      ...newEntity(billing, 'biz'),
      ...{ customer_id, company_number: null },
      ...business.parse(body),
    }),
    businessChanges.partial(),
    (changed) => taxAnew(billing, changed),
  );
}
