import { firstSegment } from '../format/additions';
import type { BuildManifest, HostManifest, Route } from '../format/manifest';
import { matchRoute } from '../format/match-route';
import { fillText } from './fill-gaps';
import { additionsOf, type Selection } from './selection';
import type { Site } from './site';

interface Shell {
  shell: BuildManifest;
  /** With its gaps filled. */
  host: HostManifest;
  /** The site's own routes, as far as this shell has their pages. */
  more: Route[];
}

const shells = new WeakMap<BuildManifest, Shell>();

export function shellOf({ content }: Site, selection: Selection): Shell {
  const shell = [...selection.modules.values()].find(({ build }) => build.host)?.build;
  if (!shell?.host) throw new Error('The live release has no shell.');
  const known = shells.get(shell);
  if (known) return known;

  const fill = (text: string): string => fillText(text, content?.values ?? {});
  const { routes, siteName } = shell.host;
  const host = {
    ...shell.host,
    siteName: siteName && fill(siteName),
    routes: routes.map((route) => ({
      ...route,
      pattern: fill(route.pattern),
      title: fill(route.title),
      description: route.description && fill(route.description),
    })),
  };
  const more = content?.routes.filter(({ page }) => Object.hasOwn(shell.exposes, page)) ?? [];
  shells.set(shell, { shell, host, more });
  return { shell, host, more };
}

/** A live module gets the paths below its own name. */
function addedRoutes(selection: Selection, module: string): Route[] {
  return (additionsOf(selection, module)?.pages ?? []).map((page) => ({ ...page, module }));
}

export function findRoute(site: Site, selection: Selection, path: string): Route | undefined {
  const { host, more } = shellOf(site, selection);
  return (
    matchRoute(host.routes, path) ??
    matchRoute([...addedRoutes(selection, firstSegment(path)), ...more], path)
  );
}

export function publicRoutes(site: Site, selection: Selection): Route[] {
  const { host, more } = shellOf(site, selection);
  const added = [...selection.modules.keys()].flatMap((module) => addedRoutes(selection, module));
  return [...host.routes, ...added, ...more].filter(({ noindex }) => !noindex);
}
