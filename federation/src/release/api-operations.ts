import { z } from 'zod';
import type { Shape } from '../format/shape';
import { shapeOfSchema } from '../types/from-schema';
import { anyOf, membersOf } from '../types/shapes';
import { unfitBuildSchema, type UnfitBuild } from './unfit-builds';

export interface TypedOperation {
  /** Such as `GET /api/orders/{id}`. */
  name: string;
  /** Has the fields `query` and `body`. */
  request: Shape;
  answer: Shape;
  unfitBuilds?: UnfitBuild[];
}

/** Of a bare name, only that it exists is known. Without the list, the API is not checked. */
export type ApiOperations = readonly (TypedOperation | string)[] | undefined;

const content = z.record(z.string(), z.object({ schema: z.unknown().optional() })).optional();

const parameter = z.object({
  in: z.string(),
  name: z.string(),
  required: z.boolean().optional(),
  schema: z.unknown().optional(),
});

const operationSchema = z.object({
  parameters: z.array(parameter).default([]),
  requestBody: z.object({ required: z.boolean().optional(), content }).optional(),
  responses: z.record(z.string(), z.object({ content })).default({}),
  'x-unfit-builds': z.array(unfitBuildSchema).optional(),
});

const documentSchema = z.object({
  paths: z.record(z.string(), z.record(z.string(), z.unknown())),
  components: z.object({ schemas: z.record(z.string(), z.unknown()).optional() }).optional(),
});

/** What an API offers, from its OpenAPI document. Throws a `ZodError` for anything else. */
export function apiOperationsOf(document: unknown): TypedOperation[] {
  const { paths, components } = documentSchema.parse(document);
  const shapeOf = (schema: unknown): Shape => shapeOfSchema(schema, components?.schemas ?? {});
  const decoded = (types: z.infer<typeof content>): Shape => {
    const json = types?.['application/json'];
    if (json) return shapeOf(json.schema);
    return types ? { foreign: 'Blob', of: [] } : 'undefined';
  };

  function read(name: string, operation: z.infer<typeof operationSchema>): TypedOperation {
    const { parameters, requestBody, responses } = operation;
    const query = parameters
      .filter((one) => one.in === 'query')
      .map(
        (one) =>
          [one.name, anyOf(shapeOf(one.schema), one.required ? 'never' : 'undefined')] as const,
      );
    const body = decoded(requestBody?.content);
    // The server reads a missing body as null.
    const isNeeded = requestBody?.required && !membersOf(body).includes('null');
    const answers = Object.entries(responses).filter(([status]) => status.startsWith('2'));
    return {
      name,
      unfitBuilds: operation['x-unfit-builds'],
      request: {
        fields: {
          query: { fields: Object.fromEntries(query) },
          body: isNeeded ? body : anyOf(body, 'undefined'),
        },
      },
      answer:
        answers.length === 0
          ? 'unknown'
          : anyOf(
              ...answers.map(([status, one]) =>
                status === '204' ? 'undefined' : decoded(one.content),
              ),
            ),
    };
  }

  return Object.entries(paths).flatMap(([path, item]) =>
    Object.entries(item)
      .filter(([method]) => ['get', 'post', 'put', 'patch', 'delete'].includes(method))
      .map(([method, one]) => read(`${method.toUpperCase()} ${path}`, operationSchema.parse(one))),
  );
}

/** Finds an operation, whatever the parameters in its path are called. */
export function findOperation(
  api: NonNullable<ApiOperations>,
  name: string,
): TypedOperation | string | undefined {
  const blank = (text: string): string => text.replace(/\{[^}]*\}/g, '{}');
  return api.find((one) => blank(typeof one === 'string' ? one : one.name) === blank(name));
}
