/** Modules store records under such a key, so no two tabs or page loads may make the same. */
export function newEntryKey(): string {
  return Math.random().toString(36).slice(2);
}
