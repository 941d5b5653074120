import { emit } from '../emit';
import { methodNames, type ElementKind, type Mount } from '../protocol';
import { shopLink, type BrandName } from '../shop-links';
import { frameStyles } from './frame-styles';
import { callHost, watchForPurchase } from './reach-host';

interface Running {
  stop(): void;
  /** True after a failure too, so that adding the element again tries anew. */
  isStopped(): boolean;
}

function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties?: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

export function defineElement(
  kind: ElementKind,
  shopUrl: string,
  brand: BrandName,
  loadHost: () => Promise<Mount>,
): void {
  const name = `aerodeck-${kind}`;
  if (customElements.get(name)) return;
  const styles = frameStyles(kind);

  /** Fills an element once it nears the viewport. */
  function start(element: HTMLElement, root: ShadowRoot): Running {
    const frame = create('div', { className: 'frame', lang: 'en' });
    const container = frame.appendChild(create('div', { tabIndex: -1 }));
    container.setAttribute('aria-busy', 'true');
    root.replaceChildren(frame);
    let stopped = false;
    let unmount: (() => void) | undefined;
    const watch = (): void => void (document.hidden || watchForPurchase(loadHost, element));
    document.addEventListener('visibilitychange', watch);
    watch();

    function stop(): void {
      if (stopped) return;
      stopped = true;
      observer.disconnect();
      document.removeEventListener('visibilitychange', watch);
      unmount?.();
    }

    function onFailure(cause: unknown): void {
      if (stopped) return;
      stop();
      // A slot's own fallback would not do: white space between the tags counts as content.
      const hasContent = element.firstElementChild ?? element.textContent.trim();
      const { path, label } = shopLink(kind, brand);
      const link = create('a', { href: shopUrl + path, target: '_top', textContent: label });
      link.part.add('fallback');
      root.replaceChildren(hasContent ? create('slot') : link);
      const message = cause instanceof Error ? cause.message : String(cause);
      emit(element, 'aerodeck-error', { code: 'unavailable', message });
    }

    function load(): void {
      observer.disconnect();
      const onShown = (): void => container.removeAttribute('aria-busy');
      loadHost()
        .then((mount) => {
          if (!stopped) unmount = mount({ kind, element, root, container, onShown, onFailure });
        })
        .catch(onFailure);
    }

    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some((entry) => entry.isIntersecting)) load();
      },
      { rootMargin: '600px' },
    );
    try {
      // This throws in any document but the one that ran the script.
      root.adoptedStyleSheets = [styles];
      if (element.getAttribute('loading') === 'eager') load();
      else observer.observe(element);
    } catch (error) {
      onFailure(error);
    }
    return { stop, isStopped: () => stopped };
  }

  class ShopElement extends HTMLElement {
    readonly #root = this.attachShadow({ mode: 'open' });
    #running: Running | undefined;

    connectedCallback(): void {
      if (this.#running?.isStopped() ?? true) this.#running = start(this, this.#root);
    }

    disconnectedCallback(): void {
      // An element that is being moved is back by then, and keeps the shopper's choices.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#running?.stop();
        this.#running = undefined;
        this.#root.replaceChildren();
      });
    }
  }

  for (const method of methodNames) {
    Object.assign(ShopElement.prototype, {
      [method](this: HTMLElement, argument: unknown) {
        return callHost(loadHost, this, method, argument);
      },
    });
  }
  customElements.define(name, ShopElement);
}
