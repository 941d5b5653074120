import type { ChunkGroup, Compilation } from 'webpack';
import type { Assets } from '../format/manifest';

/** The files of each named entry and split point: a remote's exposes, a host's entries and pages. */
export function listAssets(
  compilation: Compilation,
  names: readonly string[],
): Record<string, Assets> {
  return Object.fromEntries(
    names.map((name) => {
      const group = compilation.namedChunkGroups.get(name);
      if (!group) throw new Error(`The build has no chunk named ${name}.`);
      // Code that is imported later brings no stylesheet of its own, so its styles come first.
      const styles = [...withDescendants(group)].flatMap((member) => files(member, '.css'));
      return [name, { scripts: files(group, '.js'), styles: [...new Set(styles)] }];
    }),
  );
}

function files(group: ChunkGroup, extension: string): string[] {
  return group.getFiles().filter((file) => file.endsWith(extension));
}

function withDescendants(group: ChunkGroup): Set<ChunkGroup> {
  const groups = new Set([group]);
  for (const member of groups) for (const child of member.getChildren()) groups.add(child);
  return groups;
}
