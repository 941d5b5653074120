import type * as QrCode from 'qrcode';

/** Stands in for `qrcode`, which only setting up an authenticator app needs. */
export async function toDataURL(text: string): Promise<string> {
  // @ts-expect-error -- The package's own name leads back here, and its files have no types.
  const library = (await import('qrcode/lib/browser.js')) as typeof QrCode;
  return library.toDataURL(text);
}

export default { toDataURL };
