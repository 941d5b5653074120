import { nameWords } from '@aerodeck/shared-domain/readers';
import { sql, type Migration } from 'kysely';

export const search: Migration = {
  async up(db) {
    await sql`alter table licences add holder_words text`.execute(db);
    const named = sql<{ name: string }>`
      select distinct holder_name as name from licences where holder_name is not null`;
    const names = (await named.execute(db)).rows.map(({ name }) => name);
    await sql`update licences set holder_words = words
      from unnest(${names}::text[], ${names.map(nameWords)}::text[]) as given (name, words)
      where holder_name = name`.execute(db);

    await sql`create extension if not exists pg_trgm`.execute(db);
    // The database may have had the extension already, in a schema that is not on our path.
    const { rows } = await sql<{ schema: string }>`
      select extnamespace::regnamespace::text as schema from pg_extension where extname = 'pg_trgm'
    `.execute(db);
    // On the bare column, the planner would also use such an index for `=`, at 30 times the cost.
    const trigrams = (column: string): string =>
      `((${column} || '') ${rows[0]?.schema}.gin_trgm_ops)`;
    // A search for a typo has hundreds of words, and would read the pending list for each.
    const direct = 'with (fastupdate = off)';
    const indexes = [
      `customers using gin ${trigrams('email')}`,
      `customers using gin (regexp_split_to_array(email, '[^a-z]+')) ${direct}`,
      `licences using gin ${trigrams('lookup_key')}`,
      `licences using gin ${trigrams('holder_words')} where holder_words is not null`,
      `licences using gin (string_to_array(holder_words, ' ')) ${direct} where holder_words is not null`,
      `payments using gin ${trigrams('invoice_number')}`,
      'payments (invoice_number)',
      `identities using gin (former_emails) ${direct} where former_emails <> '{}'`,
    ];
    for (const index of indexes) await sql.raw(`create index on ${index}`).execute(db);
  },
};
