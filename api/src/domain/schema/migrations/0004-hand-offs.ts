import { sql, type Migration } from 'kysely';

export const handOffs: Migration = {
  async up(db) {
    await sql`alter table orders add column hand_off_id text`.execute(db);
    await sql`create index on orders (hand_off_id) where hand_off_id is not null`.execute(db);
  },
};
