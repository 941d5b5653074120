import type { FastifySchemaCompiler } from 'fastify';
import type { z } from 'zod';

/** Checks a part of a request against its schema. Pages show the faults, so the words are ours. */
export const checkRequest: FastifySchemaCompiler<z.ZodType> =
  ({ schema }) =>
  (data: unknown) => {
    const result = schema.safeParse(data, { error: describeIssue });
    if (result.success) return { value: result.data };
    const error = result.error.issues.map(({ code, path, message }) => ({
      keyword: code,
      instancePath: `/${path.join('/')}`,
      schemaPath: '',
      params: {},
      message,
    }));
    return { error };
  };

const kinds: Partial<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

/** For an issue that the schema has no words of its own for. */
function describeIssue(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'This is missing';
      return `Give ${kinds[issue.expected] ?? 'another kind of value'}`;
    case 'too_small':
      return `Give ${issue.inclusive ? 'at least' : 'more than'} ${amount(issue.minimum, issue.origin)}`;
    case 'too_big':
      return `Give ${issue.inclusive ? 'at most' : 'less than'} ${amount(issue.maximum, issue.origin)}`;
    case 'invalid_value':
      return `Give one of ${issue.values.join(', ')}`;
    case 'unrecognized_keys':
      return `Leave out ${issue.keys.join(', ')}`;
    default:
      return 'This is not in a form that the shop can read';
  }
}

function amount(limit: number | bigint, origin: string): string {
  const number = limit.toLocaleString('en-GB');
  return origin === 'string' ? `${number} character${limit === 1 ? '' : 's'}` : number;
}
