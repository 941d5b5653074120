import { sql } from 'kysely';
import { anyOf } from '../../platform/database/sql';
import type { Db } from '../schema/tables';

export interface GivenAway {
  id: string;
  ownerId: string;
  email: string;
}

/** The licences that a payment, or some of its lines, paid for and that the payer no longer owns. */
export async function givenAwayFrom(
  db: Db,
  paymentId: string,
  lineIds?: string[],
): Promise<GivenAway[]> {
  const { rows } = await sql<GivenAway>`
    select distinct licences.id, licences.owner_id, customers.email
    from payments
    join payment_lines as line on line.payment_id = payments.id
    join grants on grants.line_id = line.id
    join licences on licences.id = grants.licence_id
    join customers on customers.id = licences.owner_id
    left join orders on orders.id = payments.order_id
    left join subscriptions on subscriptions.id = payments.subscription_id
    where payments.id = ${paymentId} and ${lineIds ? sql`line.id = ${anyOf(lineIds)}` : true}
      and licences.owner_id <> coalesce(orders.customer_id, subscriptions.owner_id)
  `.execute(db);
  return rows;
}
