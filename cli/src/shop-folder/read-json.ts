import JSON5 from 'json5';
import { z } from 'zod';
import { describeError } from '../output';
import { readText } from './files';
import type { Report } from './findings';

type Fields = Record<PropertyKey, unknown>;

export function readJson(file: string, fault: Report): Fields | undefined {
  const text = readText(file, fault);
  if (text === undefined) return undefined;
  try {
    const data: unknown = JSON5.parse(text);
    if (isFields(data) && !Array.isArray(data)) return data;
    fault('', 'It must hold one object, between { and }.');
  } catch (error) {
    const reason = describeError(error).replace(
      /^JSON5: (.*) at (\d+):(\d+)$/,
      'line $2, column $3: $1',
    );
    fault('', `${reason}.`);
  }
  return undefined;
}

/** Fills in `{brand}` and checks the result. An unknown field hides no other mistake. */
export function parseFields<Value>(
  schema: z.ZodType<Value>,
  written: Fields,
  brand: string,
  fault: Report,
): Value | undefined {
  const data = fillBrand(written, brand);
  const parsed = schema.safeParse(data, {
    error({ input, path }) {
      if (input === undefined) return 'It is missing';
      return path?.at(-1) === 'amount'
        ? 'Give euro cents as a whole number, such as 4999'
        : undefined;
    },
  });
  if (parsed.success) return parsed.data;
  for (const issue of parsed.error.issues) {
    if (issue.code !== 'unrecognized_keys') {
      fault(nameField(data, issue.path), `${issue.message}.`);
      continue;
    }
    for (const key of issue.keys) {
      fault(nameField(data, [...issue.path, key]), 'There is no such field.');
      delete (valueAt(data, issue.path) as Fields)[key];
    }
  }
  return schema.safeParse(data).data;
}

/** Nobody counts to the thirtieth product, so its key is given too. */
export function nameField(data: unknown, path: PropertyKey[]): string {
  const key = path[0] === 'products' && valueAt(data, [...path.slice(0, 2), 'key']);
  return z.core.toDotPath(path) + (typeof key === 'string' ? ` (${key})` : '');
}

function valueAt(data: unknown, path: PropertyKey[]): unknown {
  return path.reduce((value, step) => (isFields(value) ? value[step] : undefined), data);
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

function fillBrand(value: unknown, brand: string): unknown {
  if (typeof value === 'string') return value.replaceAll('{brand}', () => brand);
  if (Array.isArray(value)) return value.map((entry) => fillBrand(entry, brand));
  if (!isFields(value)) return value;
  return Object.fromEntries(fillBrand(Object.entries(value), brand) as [string, unknown][]);
}
