import { readFile } from 'node:fs/promises';
import type { Catalogue } from '@aerodeck/shared-domain';
import { z } from 'zod';
import { describeError } from '../../platform/describe-error';
import { catalogueSchema } from './catalogue-schema';
import { findFaults } from './find-faults';

/** Rejects with one line that names the file and its first fault. */
export async function loadCatalogue(file: string): Promise<Catalogue> {
  try {
    // The decoder drops the byte order mark that some editors write.
    return parseCatalogue(JSON.parse(new TextDecoder().decode(await readFile(file))));
  } catch (cause) {
    throw new Error(`The catalogue ${file} cannot be used: ${describeError(cause)}`, { cause });
  }
}

function parseCatalogue(data: unknown): Catalogue {
  const parsed = catalogueSchema.safeParse(data);
  if (!parsed.success) {
    const [first] = parsed.error.issues.map(
      ({ path, message }) => `${z.core.toDotPath(path) || 'top level'}: ${message}`,
    );
    throw new Error(first);
  }
  const [fault] = findFaults(parsed.data);
  if (fault) throw new Error(fault);
  return parsed.data;
}
