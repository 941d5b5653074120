import { firstSegment } from '../format/additions';
import type { BuildManifest } from '../format/manifest';

/** Where the server answers before any page does. */
const serverPaths = ['api', 'modules', 'healthz', 'readyz', 'metrics'];

/** Why a shell could not show what a build adds. Each reason follows the build's name. */
export function additionProblems({ module, adds }: BuildManifest, shell: BuildManifest): string[] {
  const { host } = shell;
  const label = `${shell.module} ${shell.version}`;
  if (!adds || !host) return [];
  if (!host.showsAdditions) return [`adds pages, links or extensions, which ${label} cannot show`];
  if (adds.pages.length === 0) return [];

  const taken = [...host.routes.map(({ pattern }) => pattern), ...Object.keys(host.fixedPaths)];
  const owner = serverPaths.includes(module)
    ? 'the server'
    : taken.some((path) => firstSegment(path) === module) && label;
  return [
    ...(owner ? [`would hide /${module}, which belongs to ${owner}`] : []),
    ...adds.pages
      .filter(({ pattern }) => firstSegment(pattern) !== module)
      .map(({ pattern }) => `has a page at ${pattern}, which is not below /${module}`),
  ];
}
