import { sql, type Migration } from 'kysely';

export const signOuts: Migration = {
  async up(db) {
    await sql`
      create table sign_outs (
        customer_id uuid primary key references customers on delete cascade,
        at timestamptz not null
      )`.execute(db);
  },
};
