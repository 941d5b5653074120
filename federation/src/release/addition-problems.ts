import { firstSegment } from '../format/additions';
import type { BuildManifest } from '../format/manifest';

/** Where the server answers before any page does. */
const serverPaths = ['api', 'modules', 'healthz', 'readyz', 'metrics'];

/** Who answers at `/<name>` already, so that a module of that name can have no pages. */
export function ownerOfPath(name: string, shell: BuildManifest): string | undefined {
  if (serverPaths.includes(name)) return 'the server';
  const { routes = [], fixedPaths = {} } = shell.host ?? {};
  const taken = [...routes.map(({ pattern }) => pattern), ...Object.keys(fixedPaths)];
  if (taken.some((path) => firstSegment(path) === name)) return `${shell.module} ${shell.version}`;
}

/** Why a shell could not show what a build adds. Each reason follows the build's name. */
export function additionProblems({ module, adds }: BuildManifest, shell: BuildManifest): string[] {
  const { host } = shell;
  const label = `${shell.module} ${shell.version}`;
  if (!adds || !host) return [];
  if (!host.showsAdditions) return [`adds pages, links or extensions, which ${label} cannot show`];
  if (adds.pages.length === 0) return [];

  const owner = ownerOfPath(module, shell);
  return [
    ...(owner ? [`would hide /${module}, which belongs to ${owner}`] : []),
    ...adds.pages
      .filter(({ pattern }) => firstSegment(pattern) !== module)
      .map(({ pattern }) => `has a page at ${pattern}, which is not below /${module}`),
  ];
}
