import path from 'node:path';

const types = new Map([
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.json', 'application/json; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.webp', 'image/webp'],
  ['.woff2', 'font/woff2'],
  // Prerendered fragments are parts of pages, and must never open as pages themselves.
  ['.html', 'text/plain; charset=utf-8'],
  ['.txt', 'text/plain; charset=utf-8'],
]);

export function contentTypeOf(file: string): string {
  return types.get(path.extname(file)) ?? 'application/octet-stream';
}

/** A proxy that edits a file breaks its integrity hash, which `no-transform` asks it not to do. */
export const immutable = 'public, max-age=31536000, immutable, no-transform';
