import { z } from 'zod';
import type { BuildManifest } from '../format/manifest';
import { typesSchema } from '../types/types-schema';
import { additionsSchema } from './additions-schema';
import { ReleaseError } from './release-error';

// These names become paths in the store, so none may hold a separator or start with a dot.
export const moduleName = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,39}$/, 'Give up to 40 of a-z, 0-9 and -, starting with a letter')
  // Modules are looked up by name in plain objects, all of which have this one.
  .refine((name) => name !== 'constructor', 'This name is reserved');
export const versionName = z
  .string()
  .regex(/^\d[\w.+-]{0,79}$/, 'Give a version, such as 1.4.0-3fa9c1d2');
// A listed file named like the manifest would be stored in its place, unchecked.
const fileName = z.string().regex(/^(?!manifest\.json$)\w[\w.-]{0,199}$/i);

const names = z.array(z.string());
const files = z.record(fileName, z.object({ integrity: z.string(), size: z.int() }));
const assets = z.object({ scripts: z.array(fileName), styles: z.array(fileName) });

const host = z.object({
  routes: z.array(
    z.object({
      pattern: z.string().startsWith('/'),
      module: moduleName,
      page: z.string(),
      title: z.string(),
      description: z.string().optional(),
      noindex: z.boolean().optional(),
      preload: z.array(z.object({ module: moduleName, expose: z.string() })).optional(),
    }),
  ),
  entry: z.string(),
  document: fileName,
  pending: fileName,
  notFound: fileName,
  fixedPaths: z.record(z.string().startsWith('/'), fileName),
  shared: z.record(z.string(), z.object({ version: z.string(), exports: names })),
  showsAdditions: z.literal(true).optional(),
  siteName: z.string().optional(),
});

export const manifestSchema: z.ZodType<BuildManifest> = z
  .object({
    format: z.literal(1),
    module: moduleName,
    version: versionName,
    container: z.object({ name: z.string(), entry: fileName }).optional(),
    host: host.optional(),
    exposes: z.record(z.string(), assets),
    prerendered: z.array(z.object({ path: z.string(), expose: z.string(), file: fileName })),
    adds: additionsSchema.optional(),
    needs: z.object({
      shared: z.record(z.string(), z.object({ range: z.string(), exports: names })),
      exposes: z.array(z.object({ module: moduleName.optional(), expose: z.string() })),
      api: names,
    }),
    types: typesSchema.optional(),
    files,
    sourceMaps: files.optional(),
  })
  .refine((build) => !build.container !== !build.host, 'a build is either a host or a remote')
  .refine(
    (build) => namedFiles(build).every((file) => Object.hasOwn(build.files, file)),
    'it names a file that it does not list',
  );

function namedFiles({ container, host, exposes, prerendered }: BuildManifest): string[] {
  return [
    ...(container ? [container.entry] : []),
    ...(host
      ? [host.document, host.pending, host.notFound, ...Object.values(host.fixedPaths)]
      : []),
    ...Object.values(exposes).flatMap(({ scripts, styles }) => [...scripts, ...styles]),
    ...prerendered.map(({ file }) => file),
  ];
}

const canary = z.object({
  module: moduleName,
  version: versionName,
  percent: z.number(),
  since: z.string(),
});

const storedRelease = z.object({
  format: z.literal(1),
  sequence: z.int().positive(),
  /** Tells a writer whether a record that it finds after a lost answer is its own. */
  id: z.string(),
  at: z.iso.datetime(),
  who: z.string(),
  /** `who` is a token's name, which the shop wrote. Otherwise the operator chose it. */
  byToken: z.literal(true).optional(),
  why: z.string(),
  what: z.string(),
  modules: z.record(
    moduleName,
    z.object({
      version: versionName,
      /** Versions that were live before, newest first. A rollback takes the first. */
      previous: z.array(versionName),
      /** The newest of them that works with everything else that a visitor can get. */
      fallback: versionName.optional(),
    }),
  ),
  /** The first of `canaries`, for programs that know of only one. */
  canary: canary.nullable(),
  canaries: z.array(canary).optional(),
  /** Modules that were taken out, each with the version that was live. */
  retired: z.record(moduleName, versionName).default({}),
  /** Versions that a prune has begun to delete, and that may no longer be promoted. */
  pruning: z.array(z.object({ module: moduleName, version: versionName })),
});

export const releaseSchema = storedRelease.transform((release) => ({
  ...release,
  canaries: release.canaries ?? (release.canary ? [release.canary] : []),
}));

/** A record as it is written today. */
export const recordSchema = storedRelease.required({ canaries: true });

export type Canary = z.infer<typeof canary>;

/** One record of the store's log: the whole state after a change, and who made it. */
export type Release = z.infer<typeof releaseSchema>;
export type ReleaseState = Pick<Release, 'modules' | 'canaries' | 'retired' | 'pruning'>;

export const stampSchema = z.object({ format: z.literal(1), stamp: z.string() });

export function parseDocument<T>(schema: z.ZodType<T>, bytes: Buffer, label: string): T {
  let data: unknown;
  try {
    data = JSON.parse(bytes.toString());
  } catch {
    throw new ReleaseError(`${label} is not valid JSON.`);
  }
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const format = (data as { format?: unknown } | null)?.format;
  if (typeof format === 'number' && format > 1) {
    throw new ReleaseError(`${label} has format ${format}, which needs a newer aerodeck.`);
  }
  const [issue] = result.error.issues;
  throw new ReleaseError(
    `${label} is not valid: ${[issue?.path.join('.'), issue?.message].filter(Boolean).join(': ')}.`,
  );
}
