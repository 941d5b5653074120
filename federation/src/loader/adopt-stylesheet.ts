import { once, type FileAddress, type StyleRoot } from './load-files';

const sheets = new Map<string, Promise<CSSStyleSheet>>();

/**
 * Styles a root that may come and go. A `<link>` stops loading when its element leaves the page,
 * which would count against the version, and loads anew whenever the element is moved.
 */
export async function adoptStylesheet(
  { url, integrity }: FileAddress,
  root: StyleRoot,
  timeoutMs: number,
): Promise<void> {
  const sheet = await once(sheets, url, async () => {
    const response = await fetch(url, { integrity, signal: AbortSignal.timeout(timeoutMs) });
    if (!response.ok) throw new Error(`${url} answered ${response.status}`);
    return new CSSStyleSheet().replace(await response.text());
  });
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}
