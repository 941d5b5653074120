import type { Additions } from '../format/additions';
import type { ExposeName, Route } from '../format/manifest';

interface CommonConfig {
  name: string;
  /** A file whose default export is the list of prerendered pages. */
  prerender?: string;
  /** PostCSS plugins for every stylesheet. */
  postcss?: unknown[];
  /** What the browser gets in place of a package or file, as in webpack's `resolve.alias`. */
  alias?: Record<string, string>;
}

export interface RemoteConfig extends CommonConfig {
  kind: 'remote';
  /** Files by name: slots, the pages that the shell routes to, and all that `adds` names. */
  exposes: Record<string, string>;
  adds?: Additions;
}

export interface HostConfig extends CommonConfig {
  kind: 'host';
  /** Besides the pages, this file exports `frame`: a `HostFrame`. */
  prerender: string;
  /** Entry files by name. `site` runs the pages. */
  entries: Record<string, string> & { site: string };
  /** Entries to serve at a path of their own, such as `/embed.js`. */
  fixedPaths?: Record<string, string>;
  /** What the host itself loads, beyond the pages of its routes. */
  needs: ExposeName[];
}

export type ModuleConfig = RemoteConfig | HostConfig;

export interface PrerenderedPage {
  path: string;
  page: string;
  html: string;
}

export interface HostFrame {
  routes: Route[];
  siteName?: string;
  document: string;
  pending: string;
  notFound: string;
  /** The very objects that the host shares, so that the build can list their exports. */
  shared: Record<string, object>;
}

export function defineRemote(config: Omit<RemoteConfig, 'kind'>): RemoteConfig {
  return { kind: 'remote', ...config };
}

export function defineHost(config: Omit<HostConfig, 'kind'>): HostConfig {
  return { kind: 'host', ...config };
}
