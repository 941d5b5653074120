import { applyReferral, followReferral } from './referral-attributes';

/** The elements that have loaded or been called, with the one that was used last in front. */
export interface ElementsInUse {
  join(element: HTMLElement): void;
  lead(element: HTMLElement): void;
  leave(element: HTMLElement): void;
  list(): HTMLElement[];
  /** Sends the events that concern the whole page, so that each is heard once. */
  speaker(): EventTarget;
}

export function elementsInUse(): ElementsInUse {
  const known = new WeakSet<HTMLElement>();
  let elements: HTMLElement[] = [];
  const list = (): HTMLElement[] => elements.filter(({ isConnected }) => isConnected);

  function leave(element: HTMLElement): void {
    elements = list().filter((other) => other !== element);
  }

  function join(element: HTMLElement): void {
    if (!elements.includes(element)) elements = [...list(), element];
    if (known.has(element)) return;
    known.add(element);
    for (const type of ['click', 'input']) {
      element.addEventListener(type, () => lead(element), { capture: true });
    }
    followReferral(element);
  }

  function lead(element: HTMLElement): void {
    leave(element);
    elements.unshift(element);
    join(element);
    applyReferral(element);
  }

  return { join, lead, leave, list, speaker: () => list()[0] ?? document };
}
