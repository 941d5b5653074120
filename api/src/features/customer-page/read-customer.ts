import { sql } from 'kysely';
import { emailOf, isPseudonym } from '../../domain/customers/customers';
import { nameOf } from '../../domain/members/account-names';
import { isCurrent } from '../../domain/members/members';
import type { Db } from '../../domain/schema/tables';
import { notFound } from '../../platform/http/problem';
import type { CustomerFacts, MailPage } from './schemas';

type Facts = Omit<CustomerFacts, 'members' | 'memberships'>;

export async function readCustomer(db: Db, id: string, now: Date): Promise<CustomerFacts> {
  const facts = await readFacts(db, id);
  const places = (
    own: 'accountId' | 'personId',
    other: typeof own,
  ): Promise<CustomerFacts['members']> =>
    db
      .selectFrom('members')
      .select([
        `${other} as customerId`,
        'role',
        emailOf(other).as('email'),
        nameOf(other).as('name'),
      ])
      .select(sql<boolean>`state = 'joined'`.as('hasJoined'))
      .where(own, '=', id)
      .where(isCurrent(now))
      .orderBy('since')
      .execute();
  return {
    ...facts,
    members: await places('accountId', 'personId'),
    memberships: await places('personId', 'accountId'),
  };
}

async function readFacts(db: Db, id: string): Promise<Facts> {
  const { rows } = await sql<Facts & { email: string }>`
    select id, email, exists (select from identities where customer_id = ${id}) as has_signed_in,
      array(
        select unnest(former_emails) from identities where customer_id = ${id} except select email
      ) as former_emails,
      (select count(*) from licences where owner_id = ${id}) as licences,
      (select count(*) from licences where holder_id = ${id}) as seats,
      ${nameOf('customers.id')} as name
    from customers where id = ${id}
  `.execute(db);
  const [customer] = rows;
  if (!customer) throw notFound('customer');
  return { ...customer, email: isPseudonym(customer.email) ? null : customer.email };
}

/** Subjects only: a message's text is dropped once it is sent. */
export async function listMail(
  db: Db,
  id: string,
  { limit, after }: { limit: number; after?: string },
): Promise<MailPage> {
  const { email, formerEmails } = await readFacts(db, id);
  // An address that has been left may be someone else's by now.
  const { rows } = await sql<Omit<MailPage['mail'][number], 'at'> & { at: Date }>`
    with mail as materialized (
      select * from outbox where recipient = any(array(
        select unnest(${formerEmails}::text[]) except select email from customers where email = any(${formerEmails})
        union select ${email}
      ))
    )
    select id, recipient, subject, status, last_error as error, coalesce(sent_at, created_at) as at
    from mail where ${after ? sql`seq < (select seq from outbox where id = ${after})` : true}
    order by seq desc limit ${limit + 1}
  `.execute(db);
  const mail = rows.slice(0, limit).map((row) => ({ ...row, at: row.at.toISOString() }));
  return { mail, next: rows.length > limit ? (mail.at(-1)?.id ?? null) : null };
}
