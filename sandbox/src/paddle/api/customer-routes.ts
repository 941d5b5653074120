import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { found, Refusal } from '../../refusal';
import type { Billing } from '../billing/billing';
import { findCustomer, newCustomer } from '../billing/customers';
import type { Customer } from '../billing/records';
import { answer, type ById } from './answers';
import { entityRoutes } from './entity-routes';
import { archivable, customData, emailAddress } from './fields';
import { payerRoutes } from './payer-routes';

const customer = z.strictObject({
  email: emailAddress,
  name: z.string().max(1024).nullish(),
  locale: z.string().optional(),
  custom_data: customData.optional(),
});

export function customerRoutes(app: FastifyInstance, billing: Billing): void {
  entityRoutes<Customer>(app, billing, {
    name: 'customer',
    table: billing.customers,
    filters: ['email'],
    changes: customer.extend(archivable).partial(),
    create: (body) => newCustomer(billing, customer.parse(body)),
    check({ id, email }) {
      const holder = findCustomer(billing, email);
      if (!holder || holder.id === id) return;
      const detail = `That e-mail address belongs to the customer ${holder.id}`;
      throw new Refusal(409, 'customer_already_exists', detail);
    },
  });

  payerRoutes(app, billing);

  app.get<ById>('/customers/:id/credit-balances', ({ params }) => {
    const { id: customer_id } = found(billing.customers.get(params.id), params.id);
    const balances = billing.balances.all().filter(({ id }) => id.startsWith(customer_id));
    return answer(
      balances.map(({ id, available, used }) => ({
        customer_id,
        currency_code: id.slice(-3),
        balance: { available: String(available), reserved: '0', used: String(used) },
      })),
    );
  });
}
