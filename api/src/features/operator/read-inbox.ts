import { sql } from 'kysely';
import { z } from 'zod';
import { isPseudonym } from '../../domain/customers/customers';
import { selectRows } from '../../domain/schema/rows';
import type { Db } from '../../domain/schema/tables';
import { timeSchema } from '../../platform/http/schemas';
import { backlogLists, listNames, type ListName } from './backlog';
import { describeHold } from './describe-hold';

const itemSchema = z.object({
  id: z.string(),
  at: timeSchema.nullable(),
  customerId: z.string().nullable(),
  email: z.string().nullable().describe('Null if unknown, or for a customer who was erased'),
  subject: z
    .string()
    .nullable()
    .describe('A mail’s subject, an event’s type or an invoice’s number'),
  ordered: z
    .object({
      lines: z.array(z.object({ title: z.string(), quantity: z.number() })),
      total: z.number().describe('Euro cents, without tax'),
    })
    .nullable(),
  amount: z
    .object({ total: z.number(), currency: z.string() })
    .nullable()
    .describe('What was paid or refunded. For a held order, without tax'),
  attempts: z.number().nullable(),
  problem: z.string().nullable(),
});
type Item = z.infer<typeof itemSchema>;

export const inboxSchema = z.object({
  lists: z.array(
    z.object({ list: z.enum(listNames), count: z.number(), items: z.array(itemSchema) }),
  ),
});
export type Inbox = z.infer<typeof inboxSchema>;

/** Each list selects some of these. */
interface Listed {
  id: string;
  count: number;
  email?: string | null;
  recipient?: string;
  transactionId?: string | null;
  subjectId?: string;
  subject?: string;
  type?: string;
  total?: number;
  attempts?: number;
  reason?: string | null;
  error?: string | null;
  createdAt?: Date;
  occurredAt?: Date;
  paidAt?: Date;
  dueAt?: Date;
  invoiceNumber?: string | null;
}

/** The backlog's lists that hold anything, with the first items of each and whose they are. */
export async function readInbox(db: Db, limit: number): Promise<Inbox> {
  const lists: Inbox['lists'] = [];
  for (const list of listNames) {
    const { rows } = await sql<Listed>`
      select *, count(*) over ()::int as count from (${backlogLists[list].query}) as items limit ${limit}
    `.execute(db);
    const items: Item[] = [];
    for (const row of rows) items.push(await describe(db, list, row));
    if (rows[0]) lists.push({ list, count: rows[0].count, items });
  }
  return { lists };
}

async function describe(db: Db, list: ListName, row: Listed): Promise<Item> {
  const paddleId = row.transactionId ?? row.subjectId ?? row.id;
  const address = row.email ?? row.recipient ?? null;
  const { rows } = await sql<{ id: string; email: string }>`
    select id, email from customers where id = coalesce(
      (select id from customers where email = ${address}),
      (select customer_id from orders where transaction_id = ${paddleId}),
      (select owner_id from subscriptions where id = coalesce(
        (select subscription_id from payments where id = ${paddleId}), ${paddleId}
      ))
    )`.execute(db);
  const email = rows[0]?.email ?? address;
  return {
    id: row.id,
    at: (row.createdAt ?? row.occurredAt ?? row.paidAt ?? row.dueAt)?.toISOString() ?? null,
    customerId: rows[0]?.id ?? null,
    email: email && !isPseudonym(email) ? email : null,
    subject: row.subject ?? row.type ?? row.invoiceNumber ?? null,
    attempts: row.attempts ?? null,
    problem: row.reason ?? row.error ?? null,
    ...(await readPaid(db, list, row, paddleId)),
  };
}

async function readPaid(
  db: Db,
  list: ListName,
  { id, total, reason }: Listed,
  paymentId: string,
): Promise<Pick<Item, 'ordered' | 'amount'> & Partial<Item>> {
  if (total === undefined) return { ordered: null, amount: null };
  const payments = db.selectFrom('payments').select(['net', 'currency']);
  const payment = await payments.where('id', '=', paymentId).executeTakeFirst();
  const currency = payment?.currency ?? 'EUR';
  if (list !== 'held-orders') return { ordered: null, amount: { total, currency } };

  const order = db.selectFrom('orders').select('lines').where('id', '=', id);
  const { lines } = await order.executeTakeFirstOrThrow();
  const pending = { paymentId, status: 'pending_approval' };
  const refund = await selectRows(db, 'adjustments', pending).executeTakeFirst();
  const hold = await describeHold(db, reason ?? '', lines);
  return {
    ordered: { lines: lines.map(({ title, quantity }) => ({ title, quantity })), total },
    amount: payment ? { total: payment.net, currency } : null,
    problem: refund ? `${hold} A refund is waiting for Paddle’s approval.` : hold,
  };
}
