const formats = new Map<string | undefined, Intl.NumberFormat>();

/** Euro cents as a price with two decimals, in the reader's locale unless one is given. */
export function formatPrice(cents: number, locale?: string): string {
  let format = formats.get(locale);
  if (!format) {
    // Intl's own default is the language of the browser's menus, not the one that the user chose.
    const preferred = locale ?? (typeof navigator === 'undefined' ? 'en' : navigator.language);
    format = euroFormat(preferred);
    formats.set(locale, format);
  }
  // Intl writes a minus sign before -0, which a negated discount of nothing is.
  return format.format(cents === 0 ? 0 : cents / 100);
}

function euroFormat(locale: string): Intl.NumberFormat {
  const options = { style: 'currency', currency: 'EUR' } as const;
  try {
    return new Intl.NumberFormat(locale, options);
  } catch {
    // Some systems report a tag that Intl rejects, such as `en-US@posix`.
    return new Intl.NumberFormat('en', options);
  }
}
