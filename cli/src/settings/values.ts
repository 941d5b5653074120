import { isIP } from 'node:net';
import { z } from 'zod';

export function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const isValid = (text: string): boolean => /^\d+$/.test(text) && +text >= least && +text <= most;
  return z
    .string()
    .refine(isValid, `must be a whole number from ${least} to ${most}`)
    .transform(Number);
}

export function oneOf<const Value extends string>(...values: Value[]): z.ZodType<Value, string> {
  return z.enum(values, `must be one of ${values.join(', ')}`);
}

export function listOf<Item>(item: z.ZodType<Item, string>): z.ZodType<Item[], string> {
  return z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(item).min(1, 'must list at least one value'));
}

export function address(...schemes: string[]): z.ZodString {
  const starts = schemes.map((scheme) => `${scheme}://`);
  return z
    .string()
    .refine((text) => starts.some((start) => text.startsWith(start)), {
      error: `must be an address that starts with ${starts.join(' or ')}`,
      abort: true,
    })
    .refine((text) => URL.canParse(text), {
      error: 'must be a valid address. In a password, write / as %2F, ? as %3F and # as %23',
      abort: true,
    });
}

export const link = address('https', 'http');

/** An address that paths are appended to. */
export const baseUrl = link
  .refine((text) => !/[?#\s;,]/.test(text), 'must end with its host or path')
  .transform((text) => text.replace(/\/+$/, ''));

function originOf(url: z.ZodString): z.ZodType<string, string> {
  return url
    .refine(
      (text) =>
        new URL(text).href === `${new URL(text).origin}/` && !/[*;,]/.test(new URL(text).host),
      'must be a scheme and a host with no path or wildcard, such as https://shop.example',
    )
    .transform((text) => new URL(text).origin);
}

export const origin = originOf(link);
export const connectOrigin = originOf(address('https', 'http', 'wss', 'ws'));

export const secret = z.string().min(16, 'must have at least 16 characters');

export const network = z.string().refine((text) => {
  const [ip = '', bits = '1', ...rest] = text.split('/');
  const most = isIP(ip) === 4 ? 32 : 128;
  return isIP(ip) > 0 && rest.length === 0 && /^[1-9]\d*$/.test(bits) && +bits <= most;
}, 'must list IP addresses or ranges, such as 10.0.0.0/8');
