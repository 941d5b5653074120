import type { Shape } from '../format/shape';

export type Fields = Extract<Shape, { fields: unknown }>;

/** Tells which compound a shape is: `has(shape, 'list')`. */
export function has<Key extends string>(
  shape: Shape,
  key: Key,
): shape is Extract<Shape, Record<Key, unknown>> {
  return typeof shape === 'object' && key in shape;
}

export const membersOf = (shape: Shape): Shape[] => (has(shape, 'anyOf') ? shape.anyOf : [shape]);

export const isText = (shape: Shape): boolean =>
  shape === 'string' || shape === 'data' || (has(shape, 'is') && typeof shape.is === 'string');

export const isOptional = (shape: Shape): boolean =>
  membersOf(shape).some((one) => ['undefined', 'void', 'unknown', 'any'].includes(one as string));

export const fieldOf = ({ fields }: Fields, name: string): Shape | undefined =>
  Object.hasOwn(fields, name) ? fields[name] : undefined;

/** A union, flat and in one order however it was written. */
export function anyOf(...shapes: Shape[]): Shape {
  const members = new Map(shapes.flatMap(membersOf).map((one) => [JSON.stringify(one), one]));
  members.delete('"never"');
  if (members.has('{"is":true}') && members.has('{"is":false}')) {
    members.delete('{"is":true}');
    members.delete('{"is":false}');
    members.set('"boolean"', 'boolean');
  }
  const sorted = Object.values(sortKeys(Object.fromEntries(members)));
  return sorted.length > 1 ? { anyOf: sorted } : (sorted[0] ?? 'never');
}

export function sortKeys<Value>(record: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function mapValues<From, To>(
  record: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, one]) => [key, change(one, key)]));
}

export function pickKeys<Value>(
  record: Record<string, Value>,
  keep: (key: string) => boolean,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => keep(key)));
}
