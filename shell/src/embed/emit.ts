import type { AerodeckEventMap } from '../../../types/embed';

/** Tells the host page. False when a listener has cancelled the event. */
export function emit<Name extends keyof AerodeckEventMap>(
  element: EventTarget,
  name: Name,
  detail: AerodeckEventMap[Name]['detail'],
): boolean {
  return element.dispatchEvent(
    new CustomEvent(name, {
      // A copy, so that no listener can change the cart through it.
      detail: structuredClone(detail),
      bubbles: true,
      composed: true,
      cancelable: name === 'aerodeck-checkout',
    }),
  );
}
