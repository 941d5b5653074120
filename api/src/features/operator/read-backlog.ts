import type { Database } from '../../domain/schema/open-database';

/** `waiting` has not been tried yet. `failing` has, and will be again. */
type Counts = Record<'waiting' | 'failing', number>;

export async function readBacklog({ db }: Database): Promise<Record<'events' | 'mail', Counts>> {
  const events = await db
    .selectFrom('events')
    .where('appliedAt', 'is', null)
    .select(({ fn }) => [
      fn.countAll<number>().filterWhere('lastError', 'is', null).as('waiting'),
      fn.count<number>('lastError').as('failing'),
    ])
    .executeTakeFirstOrThrow();
  const mail = await db
    .selectFrom('outbox')
    .where('status', '=', 'waiting')
    .select(({ fn }) => [
      fn.countAll<number>().filterWhere('lastError', 'is', null).as('waiting'),
      fn.count<number>('lastError').as('failing'),
    ])
    .executeTakeFirstOrThrow();
  return { events, mail };
}
