import { documentMarks, type HostManifest, type Needs } from '../format/manifest';
import type { HostConfig, HostFrame } from './config';
import { installedVersion } from './project';
import { singletons } from './singletons';

export interface HostParts {
  host: HostManifest;
  html: Record<string, string>;
  /** The entries, and the host's own pages, each of which is a named chunk. */
  chunks: string[];
  needs: Needs['exposes'];
}

/** What a host's manifest has beyond a remote's. */
export function describeHost(
  dir: string,
  config: HostConfig,
  frame: HostFrame | undefined,
): HostParts {
  if (!frame) throw new Error(`${config.prerender} must export the host's frame.`);
  const missing = [
    ...Object.values(documentMarks).filter((mark) => !frame.document.includes(mark)),
    ...singletons.filter((name) => !frame.shared[name]),
  ];
  if (missing.length > 0) throw new Error(`The host's frame lacks ${missing.join(', ')}.`);

  const files = { document: 'document.html', pending: 'pending.html', notFound: 'not-found.html' };
  const pages = frame.routes.map(({ module, page }) => ({ module, expose: page }));
  const needs = [
    ...pages,
    ...frame.routes.flatMap((route) => route.preload ?? []),
    ...config.needs,
  ];
  return {
    host: {
      routes: frame.routes,
      entry: 'site',
      ...files,
      fixedPaths: Object.fromEntries(
        Object.entries(config.fixedPaths ?? {}).map(([url, entry]) => [url, `${entry}.js`]),
      ),
      shared: Object.fromEntries(
        Object.entries(frame.shared).map(([name, exports]) => [
          name,
          { version: installedVersion(dir, name), exports: Object.keys(exports).sort() },
        ]),
      ),
      showsAdditions: true,
      siteName: frame.siteName,
    },
    html: {
      [files.document]: frame.document,
      [files.pending]: frame.pending,
      [files.notFound]: frame.notFound,
    },
    chunks: [
      ...Object.keys(config.entries),
      ...pages.filter(({ module }) => module === config.name).map(({ expose }) => expose),
    ],
    needs: [
      ...new Map(needs.map((need) => [`${need.module}/${need.expose}`, need])).values(),
    ].filter(({ module }) => module !== config.name),
  };
}
