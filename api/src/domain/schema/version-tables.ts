import type { ColumnType, Generated, GeneratedAlways } from 'kysely';

/** A build of the software, from the start of its upload. Its id names its file in the store. */
export interface Versions {
  id: string;
  seq: GeneratedAlways<number>;
  /** An abandoned upload's row goes once its file has. */
  state: 'uploading' | 'abandoned' | 'published' | 'withdrawn';
  name: string;
  /** The keys that the publisher named. */
  products: string[];
  releasedAt: Date;
  notes: string;
  fileName: string;
  size: number;
  /** While uploading, what the sender expects, if it said. */
  sha256: string | null;
  /** The store's own name for the upload. Null once the store has nothing of it. */
  handle: string | null;
  /** The store's, for each part that has arrived, by number. */
  receipts: ColumnType<Record<string, string>, never, string>;
  touchedAt: Generated<Date>;
}
