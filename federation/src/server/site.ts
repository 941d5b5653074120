import type { SiteContent } from './content';
import type { FileCache } from './file-cache';
import type { ReleaseFollower } from './live-release';

export interface SiteOptions {
  /** Goes to the browser with every page, as JSON. */
  data: unknown;
  content?: SiteContent;
  /** What stands for `/modules` in the addresses of files: a CDN, for instance. */
  filesUrl?: string;
  /** Runs on every page, before the host. */
  extraScript?: string;
  /** Signs preview links. Without it there are no previews. */
  secret?: string;
  /** The content security policy of a preview that runs a local module. Without it, none does. */
  localPolicy?: string;
  /** Where development servers announce themselves. */
  devDir?: string;
}

/** What the routes of the page server share. */
export interface Site extends SiteOptions {
  filesUrl: string;
  files: FileCache;
  releases: ReleaseFollower;
}
