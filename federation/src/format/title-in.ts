/** A page's title as the browser's tab shows it. */
export function titleIn(siteName: string | undefined, title: string): string {
  return !siteName || title.includes(siteName) ? title : `${title} | ${siteName}`;
}
