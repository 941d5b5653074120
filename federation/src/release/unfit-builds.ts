import { z } from 'zod';
import type { BuildManifest } from '../format/manifest';
import { label } from '../types/type-problems';

/** Describes builds that cannot work with an operation's present data, whatever its types say. */
export const unfitBuildSchema = z.object({
  /** Follows the build's name, as in "cannot show …". */
  reason: z.string(),
  /** Confines it to one module. */
  module: z.string().optional(),
  /** A build that imports one of these from the host. */
  imports: z.object({ from: z.string(), names: z.array(z.string()) }).optional(),
  /** A host that does not provide this. */
  lacks: z.object({ from: z.string(), name: z.string() }).optional(),
});

export type UnfitBuild = z.infer<typeof unfitBuildSchema>;

export function unfitProblems(build: BuildManifest, unfit: readonly UnfitBuild[]): string[] {
  const { needs, host } = build;
  const matches = unfit.filter(
    ({ module = build.module, imports, lacks }) =>
      module === build.module &&
      (imports?.names.some((name) => needs.shared[imports.from]?.exports.includes(name)) ||
        (lacks && host && !host.shared[lacks.from]?.exports.includes(lacks.name))),
  );
  return [...new Set(matches.map(({ reason }) => `${label(build)} ${reason}`))];
}
