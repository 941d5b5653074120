import type { Migration } from 'kysely';
import { shop } from './0001-shop';

/** They run in the order of their names. A released migration is never changed. */
export const migrations: Record<string, Migration> = {
  '0001-shop': shop,
};
