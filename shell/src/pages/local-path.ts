/** A path from a query, unless a browser would read it as the address of another site. */
export function localPath(text: string | null | undefined): string | undefined {
  const base = 'http://shop.invalid';
  if (!text?.startsWith('/')) return undefined;
  try {
    const { origin, pathname, search, hash } = new URL(text, base);
    return origin === base && !pathname.startsWith('//') ? pathname + search + hash : undefined;
  } catch {
    return undefined;
  }
}
