import type { Additions } from './additions';
import type { Assets } from './manifest';

/**
 * What a browser needs to load one version of a module. A page gives only the version and folder of
 * an added module that it does not show, and the loader asks `descriptionPath` for the rest.
 */
export interface VersionDescription {
  version: string;
  /** The folder of the files, with a final slash. Relative to the shop unless a CDN serves them. */
  url: string;
  container?: { name: string; entry: string };
  exposes: Record<string, Assets>;
  integrity: Record<string, string>;
}

export interface ModuleDescription extends VersionDescription {
  fallback?: VersionDescription;
  adds?: Additions;
}

/** The versions that one visitor gets. Every page carries it, and `/release.json` serves it. */
export interface ReleaseDescription {
  format: 1;
  modules: Record<string, ModuleDescription>;
  /** A preview or a development server: what happens here says nothing about the release. */
  trial?: true;
}

/** The JSON in a page's data element. */
export interface PagePayload<Data> {
  release: ReleaseDescription;
  data: Data;
  /** True when the HTML is the page itself, ready to hydrate, and not a placeholder. */
  prerendered: boolean;
}

export const payloadElementId = 'page-data';

/** Followed by `/<module>/<version>`. */
export const descriptionPath = '/_release/versions';

/** The version of whatever a development server provides. */
export const devVersion = 'dev';
