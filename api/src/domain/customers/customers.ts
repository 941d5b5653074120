import { randomUUID } from 'node:crypto';
import { sql, type RawBuilder } from 'kysely';
import { updateRows, type Row } from '../schema/rows';
import type { Db, Locked } from '../schema/tables';

export type Customer = Row<'customers'>;

/** The address of the customer that a column points to. */
export function emailOf<Email extends string | null = string>(column: string): RawBuilder<Email> {
  return sql`(select email from customers where customers.id = ${sql.ref(column)})`;
}

/** The id of the customer at an address, or null. */
export function idAt(email: string): RawBuilder<string> {
  return sql`(select id from customers where email = ${email})`;
}

/**
 * Finds or makes the customers at these addresses, which then stay theirs until the transaction
 * ends. Call it before taking any lock.
 */
export async function customersAt(
  db: Db,
  emails: readonly string[],
): Promise<(email: string) => Customer> {
  const ids = new Map<string, string>();
  for (let missing = [...new Set(emails)].sort(); missing.length > 0;) {
    // One look-up each: for a long list, the planner would rather read every customer.
    const { rows } = await sql<Customer>`
      with wanted (email) as (select unnest(${missing}::text[])),
        known as (
          select found.* from wanted,
            lateral (select id, email from customers where email = wanted.email for key share) as found
        ),
        made as (
          insert into customers (email) select email from wanted
          where email not in (select email from known) on conflict do nothing returning id, email
        )
      table known union all table made
    `.execute(db);
    for (const { id, email } of rows) ids.set(email, id);
    missing = missing.filter((email) => !ids.has(email));
  }
  return (email) => ({ id: ids.get(email) ?? '', email });
}

export async function customerAt(db: Db, email: string): Promise<Customer> {
  return (await customersAt(db, [email]))(email);
}

export async function setAddress(tx: Locked, id: string, email: string): Promise<void> {
  await updateRows(tx, 'customers', [id], { email });
}

const domain = '@erased.invalid';

/** Stands in for an erased customer's address. No mail can reach it, so nobody can sign in as it. */
export function makePseudonym(): string {
  return randomUUID() + domain;
}

export function isPseudonym(email: string): boolean {
  return email.endsWith(domain);
}
