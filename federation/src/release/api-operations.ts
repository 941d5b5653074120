import { z } from 'zod';
import type { ApiOperations } from './compatibility';

const documentSchema = z.object({ paths: z.record(z.string(), z.record(z.string(), z.unknown())) });

/** What an API offers, from its OpenAPI document. Throws a `ZodError` for anything else. */
export function apiOperationsOf(document: unknown): NonNullable<ApiOperations> {
  return Object.entries(documentSchema.parse(document).paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
}
