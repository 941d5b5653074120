/** Values that are good for a short while and need not outlive the process. */
export class ExpiringMap<Value> {
  private readonly entries = new Map<string, { value: Value; expiresAt: number }>();

  constructor(private readonly lifetimeMs: number) {}

  set(key: string, value: Value): void {
    for (const [old, { expiresAt }] of this.entries) {
      if (expiresAt <= Date.now()) this.entries.delete(old);
    }
    this.entries.set(key, { value, expiresAt: Date.now() + this.lifetimeMs });
  }

  get(key: string): Value | undefined {
    const entry = this.entries.get(key);
    return entry && entry.expiresAt > Date.now() ? entry.value : undefined;
  }

  delete(key: string): void {
    this.entries.delete(key);
  }
}
