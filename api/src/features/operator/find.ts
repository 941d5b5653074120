import { sql, type RawBuilder } from 'kysely';
import { emailOf, idAt } from '../../domain/customers/customers';
import type { Shop } from '../../domain/shop';
import { identify, nothingFound, relatedTo, type Subject } from './identify';
import { readLicences } from './read-licences';
import type { Findings } from './schemas';

/** All that the shop knows around a key, an address, an order or a subscription, oldest first. */
export async function find(shop: Shop, reference: string, limit: number): Promise<Findings> {
  const { db } = shop;
  const subject = await identify(db, reference);
  const related = relatedTo(subject);
  const oneMore = limit + 1;
  const licences = await readLicences(db, shop, related.licences, oneMore);
  const orders = await db
    .selectFrom('orders')
    .select(['id', 'status', 'total', 'transactionId', 'createdAt'])
    .select(emailOf('customerId').as('email'))
    .where('id', 'in', sql<string>`(${related.orders})`)
    .orderBy('seq', 'desc')
    .limit(oneMore)
    .execute();
  const subscriptions = await db
    .selectFrom('subscriptions')
    .select(['id', emailOf('ownerId').as('owner'), 'status', 'periodEndsAt', 'endsAt'])
    .where('id', 'in', sql<string>`(${related.subscriptions})`)
    .orderBy('startedAt', 'desc')
    .limit(oneMore)
    .execute();
  const mail = await db
    .selectFrom('outbox')
    .select(['id', 'subject', 'status', 'createdAt'])
    .where('recipient', '=', subject.id)
    .orderBy('seq', 'desc')
    .limit(oneMore)
    .execute();
  const timeline = await db
    .selectFrom('history')
    .select([
      'at',
      'kind',
      'actor',
      'actorName',
      emailOf('customerId').as('email'),
      'reason',
      'detail',
    ])
    .select(['orderId', 'subscriptionId', 'licenceId'])
    .where('id', 'in', historyOf(subject))
    .orderBy('at', 'desc')
    .orderBy('id', 'desc')
    .limit(oneMore)
    .execute();

  const lists = [licences, orders, subscriptions, mail, timeline];
  if (lists.every(({ length }) => length === 0)) throw nothingFound(reference);
  const newest = <Row>(rows: Row[]): Row[] => rows.slice(0, limit).reverse();
  return {
    foundBy: subject.kind,
    licences: licences.slice(-limit),
    orders: newest(orders).map((row) => ({ ...row, createdAt: row.createdAt.toISOString() })),
    subscriptions: newest(subscriptions).map((row) => ({
      ...row,
      periodEndsAt: row.periodEndsAt?.toISOString() ?? null,
      endsAt: row.endsAt?.toISOString() ?? null,
    })),
    mail: newest(mail).map((row) => ({ ...row, createdAt: row.createdAt.toISOString() })),
    timeline: newest(timeline).map((row) => ({ ...row, at: row.at.toISOString() })),
    more: lists.some(({ length }) => length > limit),
  };
}

function historyOf(subject: Subject): RawBuilder<number> {
  const { licences, orders, subscriptions } = relatedTo(subject);
  return sql`(
    select id from history where customer_id = ${idAt(subject.id)}
    union select id from history where licence_id in (select id from licences where ${licences})
    union select id from history where licence_id is null and order_id in (${orders})
    union select id from history where licence_id is null and subscription_id in (${subscriptions})
  )`;
}
