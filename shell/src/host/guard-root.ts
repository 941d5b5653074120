import { ignoreStrayClicks } from './ignore-stray-clicks';
import { keepFocus } from './keep-focus';
import { survivePageTranslation } from './survive-page-translation';

/** What the host does for all that React draws in `root`, so that no module has to. */
export function guardRoot(root: HTMLElement, signal?: AbortSignal): void {
  survivePageTranslation(root, signal);
  ignoreStrayClicks(root, signal);
  keepFocus(root, signal);
}
