import { controls } from './controls';

/** Where the focus is, in terms that outlast the element that has it. */
interface Place {
  element: HTMLElement;
  /** The dialog or main content around it. The focus stays inside. */
  area: HTMLElement;
  /** The area's controls that come before it. */
  earlier: HTMLElement[];
}

const areas = 'dialog,main';

const isShown = (element: Element): boolean => element.getClientRects().length > 0;
const isUsable = (element: Element): boolean => !element.matches(':disabled') && isShown(element);
const hasFocus = (element: Element): boolean =>
  (element.getRootNode() as Partial<DocumentOrShadowRoot>).activeElement === element;
const controlsIn = (area: Element): HTMLElement[] => [
  ...area.querySelectorAll<HTMLElement>(controls),
];

/**
 * When the control that has the focus goes away or is disabled, gives the focus to the one that
 * takes its place. A module that moves the focus itself has done so by then, and is left alone.
 */
export function keepFocus(root: HTMLElement, signal?: AbortSignal): void {
  let place: Place | undefined;
  /** The last place outside a dialog: that of the control which opened it. */
  let opener: Place | undefined;

  function note(event: FocusEvent): void {
    const element = event.target as HTMLElement;
    const area = element.closest<HTMLElement>(areas) ?? root;
    const earlier = controlsIn(area).filter(
      (control) => control.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    place = { element, area, earlier };
    if (!area.matches('dialog')) opener = place;
  }

  function recover(): void {
    if (!place || (hasFocus(place.element) && !place.element.matches(':disabled'))) return;
    const lost = isShown(place.area) ? place : opener;
    if (!lost) return;
    const { element, area } = lost;
    const isAdrift = document.activeElement === document.body;
    if (!isAdrift && ![place.element, area].some(hasFocus)) return;

    // A form that locks its fields while it is sent gets the focus back if it is refused.
    const isWaiting = element.isConnected && element.closest('form:has(fieldset:disabled)');
    const next = isUsable(element) ? element : isWaiting ? area : successorOf(lost);
    next.focus({ preventScroll: true });
    if (next === area && isWaiting) place = lost;
  }

  function onLeave({ target }: FocusEvent): void {
    queueMicrotask(() => {
      if (!place || place.element !== target) return;
      // A control that can still be used was left on purpose.
      if (!isUsable(place.element)) recover();
      else if (!hasFocus(place.element)) place = undefined;
    });
  }

  root.addEventListener('focusin', note, { signal });
  root.addEventListener('focusout', onLeave, { signal });
  const observer = new MutationObserver(recover);
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  signal?.addEventListener('abort', () => observer.disconnect());
}

/** The first control after those that came before, or else the last of them. */
function successorOf({ element, area, earlier }: Place): HTMLElement {
  // A page that draws its heading again is still to be read from the top.
  const heading = element.matches('h1') && area.querySelector('h1');
  if (heading) return Object.assign(heading, { tabIndex: -1 });
  const usable = controlsIn(area).filter((control) => control.tabIndex >= 0 && isUsable(control));
  const previous = earlier.findLast((control) => usable.includes(control));
  return usable[previous ? usable.indexOf(previous) + 1 : 0] ?? previous ?? area;
}
