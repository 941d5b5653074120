import { useEffect, type RefObject } from 'react';
import { text } from '../languages/vocabulary';

/**
 * Sets what Amplify offers no option for: the accessible names that it writes in English, and that
 * its forms leave the wording of their faults to us, not to the browser.
 */
export function useOwnTexts(ref: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const root = ref.current;
    if (!root) return;
    const set = (selector: string, attribute: string, value: string): void =>
      root.querySelectorAll(selector).forEach((element) => element.setAttribute(attribute, value));
    const translate = (): void => {
      set('.amplify-alert__dismiss', 'aria-label', text('dismiss'));
      set('[data-amplify-qrcode]', 'alt', text('qrCode'));
      set('.federated-sign-in-icon', 'aria-hidden', 'true');
      set('form', 'novalidate', '');
    };
    translate();
    const observer = new MutationObserver(translate);
    observer.observe(root, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, [ref]);
}
