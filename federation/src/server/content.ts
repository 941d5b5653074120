import type { Route } from '../format/manifest';

/** What a site says. The page server puts it into the HTML that the builds wrote. */
export interface SiteContent {
  /** Fills the gaps of the host's document and routes, and of every page. */
  values: object;
  /** What a script at a fixed path finds in `siteConstants`. */
  constants: object;
  /** More paths for pages of the host. Its own routes and those of modules come first. */
  routes: Route[];
  /** `url` has the path and the query. Asked on every request. */
  pageAt(route: Route, url: string): PageContent | 'missing';
  /** More tags for the head. There is no content for a path that leads nowhere. */
  head(page: { title: string; description?: string; content?: PageContent }): string;
  /** `routes` are those that search engines may list. */
  sitemap(routes: Route[]): string;
}

export interface PageContent {
  /** Equal for two requests to one route that get the same content. */
  key: string;
  /** More values for the page's gaps. Without them, HTML for every path is not used. */
  values?: object;
  /** These replace the route's, and the site's. */
  title?: string;
  description?: string;
  data?: unknown;
  /** The page's one path. Missing for a page that search engines must not list. */
  canonical?: string;
  /** The path of a picture for a shared link. */
  picture?: string;
  /** HTML for the end of the body. */
  tail?: string;
}
