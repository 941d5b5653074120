/** Whether every `%` in a path begins a character's code. A link that was cut short may fail. */
export function isWellFormed(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}
