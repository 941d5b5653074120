export interface StoredObject {
  key: string;
  modified: Date;
}

/** All that the store asks of a folder or a bucket. Nothing is ever overwritten. */
export interface Storage {
  read(key: string): Promise<Buffer | undefined>;
  /** Writes the whole object or nothing. False when the key is taken. */
  create(key: string, bytes: Buffer): Promise<boolean>;
  /** Everything below a prefix that ends in a slash. */
  list(prefix: string): Promise<StoredObject[]>;
  remove(key: string): Promise<void>;
}
