import { z } from 'zod';
import { plainShapes, type PackedTypes, type ShapeRef } from '../format/shape';
import { mapParts, mapSections } from './pack';

const deepest = 100;

const ref = z.union([z.enum(plainShapes), z.int().nonnegative()]);
const refs = z.array(ref);
const byName = z.record(z.string(), ref);

const compound = z.union([
  z.object({ is: z.union([z.string(), z.number(), z.boolean()]) }),
  z.object({ anyOf: refs }),
  z.object({ list: ref }),
  z.object({ fields: byName, rest: ref.optional() }),
  z.object({ calls: z.array(z.object({ takes: refs, gives: ref })) }),
  z.object({ foreign: z.string(), of: refs }),
]);

export const typesSchema: z.ZodType<PackedTypes> = z
  .object({
    exports: byName,
    imports: byName,
    gives: byName,
    takes: byName,
    requests: byName,
    answers: byName,
    usage: z
      .object({
        read: z.array(z.string()),
        written: z.array(z.string()),
        called: z.record(z.string(), z.int()),
      })
      .optional(),
    table: z.array(compound).max(20_000),
  })
  .refine(isWhole, `a type is missing from the table, or nests more than ${deepest} deep`);

function isWhole(types: PackedTypes): boolean {
  const depths: number[] = [];
  let most = 0;
  const measure = (part: ShapeRef): void => {
    most = Math.max(most, typeof part === 'string' ? 0 : (depths[part] ?? Infinity));
  };
  for (const node of types.table) {
    most = 0;
    mapParts(node, measure);
    depths.push(most + 1);
  }
  mapSections(types, measure);
  return most <= deepest && depths.every((depth) => depth <= deepest);
}
