import fc from 'fast-check';
import type { Arguments, Operation, Schema } from './operations';

const oddText = fc.oneof(
  fc.constantFrom('', ' ', '\0', 'a\0b', '\ud800', '%', '_', '\\', "'", '"', '\r\n', '__proto__'),
  fc.constantFrom('0', '-1', '1e400', 'null', '0000-00-00', '9999-12-31', '2026-02-30', 'İß😀'),
  fc.string({ unit: 'binary' }),
  fc.string(),
);
const oddNumber = fc.constantFrom(0, -1, 0.5, 5000, 5001, 2 ** 31, 2 ** 53 - 1, 1e308);
const oddValue = fc.oneof(oddText, oddNumber, fc.jsonValue({ maxDepth: 2 }));

function mostly<Usual, Rare>(usual: fc.Arbitrary<Usual>, rare: fc.Arbitrary<Rare>) {
  return fc.oneof({ arbitrary: usual, weight: 9 }, { arbitrary: rare, weight: 1 });
}

/**
 * Arguments that mostly follow the operation's schemas, so that they get past validation. `known`
 * gives values that exist in the shop for a field's name, so that they get past the look-up too.
 */
export function randomArguments(
  operation: Operation,
  known: (field: string) => string[],
): fc.Arbitrary<Arguments> {
  function text(schema: Schema, field: string) {
    if (known(field).length > 0) return mostly(fc.constantFrom(...known(field)), oddText);
    if (schema.format === 'uuid') return fc.uuid();
    if (!schema.format?.startsWith('date')) return fc.oneof(fc.lorem(), oddText);
    const length = schema.format === 'date' ? 10 : undefined;
    return fc.date({ noInvalidDate: true }).map((date) => date.toISOString().slice(0, length));
  }

  function fitting(schema: Schema, field: string): fc.Arbitrary<unknown> {
    const choices = schema.anyOf ?? schema.oneOf;
    if (choices) return fc.oneof(...choices.map((choice) => fitting(choice, field)));
    if (schema.enum) return fc.constantFrom(...schema.enum);
    switch (schema.type) {
      case 'object': {
        const fields = Object.entries(schema.properties ?? {});
        const model = Object.fromEntries(fields.map(([name, one]) => [name, value(one, name)]));
        return fc.record(model, { requiredKeys: schema.required ?? [] });
      }
      case 'array':
        return fc.array(value(schema.items ?? {}, field), { minLength: 1, maxLength: 2 });
      case 'string':
        return text(schema, field);
      case 'integer':
      case 'number':
        return mostly(fc.integer({ min: 1, max: 4 }), fc.constant(schema.maximum ?? 0));
      case 'boolean':
        return fc.boolean();
      default:
        return fc.constant(schema.const ?? null);
    }
  }

  const value = (schema: Schema, field: string) => mostly(fitting(schema, field), oddValue);
  const asText = (one: unknown) => (typeof one === 'string' ? one : JSON.stringify(one));

  const within = (place: string) => operation.parameters.filter((one) => one.in === place);
  function record(place: string, write: (one: unknown) => string) {
    const all = within(place);
    const model = all.map(({ name, schema }) => [name, value(schema, name).map(write)] as const);
    const requiredKeys = all.filter(({ required }) => required).map(({ name }) => name);
    return fc.record(Object.fromEntries(model), { requiredKeys }) as fc.Arbitrary<
      Record<string, string>
    >;
  }

  return fc.record({
    path: fc.tuple(...within('path').map(({ name, schema }) => value(schema, name).map(asText))),
    query: record('query', asText),
    headers: record('header', (one) => asText(one).replace(/[^ -~]/g, 'ÿ')),
    body: operation.body ? value(operation.body, 'body') : fc.constant(undefined),
  });
}
