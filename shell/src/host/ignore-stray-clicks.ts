import { controls } from './controls';

interface Press {
  /** The control, or its label. */
  pressed: Element | null;
  control: Element | null;
  /** React may keep an element and give it another job. */
  name: string | null | undefined;
  x: number;
  y: number;
}

// One for all roots: a change in one element may move the next under the pointer.
let first: Press | undefined;

/** Keeps the second click of a double click from a control that has come under the pointer. */
export function ignoreStrayClicks(root: HTMLElement, signal?: AbortSignal): void {
  function onPress(event: MouseEvent): void {
    const press = describe(event);
    if (event.detail === 1 && event.type === 'mousedown') first = press;
    if (event.detail > 1 && first && isStray(first, press)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }
  // `mousedown` would move the focus, or open a select.
  for (const type of ['mousedown', 'click'] as const) {
    root.addEventListener(type, onPress, { capture: true, signal });
  }
  signal?.addEventListener('abort', () => (first = undefined));
}

function describe({ target, clientX: x, clientY: y }: MouseEvent): Press {
  const pressed = (target as Element).closest(`${controls},label`);
  const control = pressed instanceof HTMLLabelElement ? pressed.control : pressed;
  return { pressed, control, name: control?.ariaLabel ?? control?.textContent, x, y };
}

function isStray({ control, name, x, y }: Press, second: Press): boolean {
  if (second.control === control && second.name === name) return false;
  // A touch screen also counts quick taps on two neighbours as a double click.
  const box = second.pressed?.getBoundingClientRect();
  return !box || (x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);
}
