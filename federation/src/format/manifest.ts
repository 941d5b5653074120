import type { AddedPage, Additions } from './additions';
import type { PackedTypes } from './shape';

/** The files that must load before an expose, or an entry of the host, can run. */
export interface Assets {
  scripts: string[];
  styles: string[];
}

export interface ExposeName {
  module: string;
  expose: string;
}

export interface Route extends AddedPage {
  module: string;
  /** Other exposes that the page always needs, so that the HTML can preload them. */
  preload?: ExposeName[];
}

export interface HostManifest {
  routes: Route[];
  /** The entry that runs the site. */
  entry: string;
  /** HTML files: the document around every page, and what fills it when no page is prerendered. */
  document: string;
  pending: string;
  notFound: string;
  /** Files with an address that outlives releases, such as `/embed.js`. */
  fixedPaths: Record<string, string>;
  shared: Record<string, { version: string; exports: string[] }>;
  /** Missing in a shell that shows no module's pages, links or extensions. */
  showsAdditions?: true;
  /** Follows the title of a page that a module adds. */
  siteName?: string;
}

export interface Needs {
  shared: Record<string, { range: string; exports: string[] }>;
  /** Without a module, any that has the expose will do. */
  exposes: { module?: string; expose: string }[];
  /** Such as `GET /api/orders/{id}`. */
  api: string[];
}

/** What a build says of itself, in `manifest.json`. A build has either `container` or `host`. */
export interface BuildManifest {
  format: 1;
  module: string;
  version: string;
  /** Every file of the build, the `.br` and `.gz` copies too. */
  files: Record<string, { integrity: string; size: number }>;
  /** Such as `entry.js.map`. They are apart from `files`, which any server hands to anyone. */
  sourceMaps?: BuildManifest['files'];
  container?: { name: string; entry: string };
  host?: HostManifest;
  exposes: Record<string, Assets>;
  prerendered: { path: string; expose: string; file: string }[];
  adds?: Additions;
  needs: Needs;
  /** Missing in the builds of the first release. */
  types?: PackedTypes;
}

export const manifestFile = 'manifest.json';

/** The path of prerendered HTML that serves every path of its page. */
export const everyPath = '/*';

/** The marks in the host's document that the page server fills. */
export const documentMarks = {
  head: '<!--head-->',
  page: '<page-outlet></page-outlet>',
  tail: '<!--tail-->',
} as const;
