import { z } from 'zod';
import type { Shape } from '../format/shape';
import { anyOf, has, mapValues, membersOf } from './shapes';

const schema = z.object({
  $ref: z.string().optional(),
  type: z.union([z.string(), z.array(z.string())]).optional(),
  const: z.unknown().optional(),
  enum: z.array(z.unknown()).optional(),
  required: z.array(z.string()).optional(),
  anyOf: z.array(z.unknown()).optional(),
  oneOf: z.array(z.unknown()).optional(),
  allOf: z.array(z.unknown()).optional(),
  prefixItems: z.array(z.unknown()).optional(),
  items: z.unknown().optional(),
  properties: z.record(z.string(), z.unknown()).optional(),
  additionalProperties: z.unknown().optional(),
});

/** The shape of a JSON Schema. `named` has what `$ref` may point to. */
export function shapeOfSchema(
  input: unknown,
  named: Record<string, unknown>,
  within: string[] = [],
): Shape {
  if (typeof input === 'boolean' || input === undefined)
    return input === false ? 'never' : 'unknown';
  const node = schema.parse(input);
  const inner = (part: unknown): Shape => shapeOfSchema(part, named, within);

  if (node.$ref) {
    const name = node.$ref.split('/').at(-1) ?? '';
    return within.includes(name) ? 'any' : shapeOfSchema(named[name], named, [...within, name]);
  }
  const values = node.enum ?? (node.const === undefined ? undefined : [node.const]);
  if (values) return anyOf(...values.map(literal));
  const choices = node.anyOf ?? node.oneOf;
  if (choices) return anyOf(...choices.map(inner));
  if (node.allOf) return node.allOf.map(inner).reduce(merge, { fields: {} });

  function ofType(type: string): Shape {
    if (type === 'string' || type === 'boolean' || type === 'null') return type;
    if (type === 'number' || type === 'integer') return 'number';
    if (node.prefixItems)
      return { fields: Object.fromEntries(node.prefixItems.map(inner).entries()) };
    if (type === 'array') return { list: inner(node.items) };
    const fields = mapValues(node.properties ?? {}, (part, name) =>
      node.required?.includes(name) ? inner(part) : anyOf(inner(part), 'undefined'),
    );
    const rest = node.additionalProperties;
    return rest ? { fields, rest: inner(rest) } : { fields };
  }
  return node.type ? anyOf(...[node.type].flat().map(ofType)) : 'unknown';
}

function literal(value: unknown): Shape {
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') {
    return { is: value };
  }
  return value === null ? 'null' : 'unknown';
}

function merge(all: Shape, next: Shape): Shape {
  const both = (a: Shape, b: Shape): Shape =>
    has(a, 'fields') && has(b, 'fields') ? { fields: { ...a.fields, ...b.fields } } : b;
  return anyOf(...membersOf(all).flatMap((a) => membersOf(next).map((b) => both(a, b))));
}
