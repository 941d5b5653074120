import { emit } from '../emit';
import type { ElementKind, Mount } from '../protocol';
import { shopLinks } from '../shop-links';
import { frameStyles } from './frame-styles';

function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties?: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

export function defineElement(
  kind: ElementKind,
  shopUrl: string,
  loadHost: () => Promise<Mount>,
): void {
  const name = `aerodeck-${kind}`;
  if (customElements.get(name)) return;
  const styles = frameStyles(kind);

  /** Fills an element once it nears the viewport. Returns the function that empties it. */
  function start(element: HTMLElement, root: ShadowRoot): () => void {
    const frame = create('div', { className: 'frame', lang: 'en' });
    const container = frame.appendChild(create('div', { tabIndex: -1 }));
    container.setAttribute('aria-busy', 'true');
    root.replaceChildren(frame);
    let stopped = false;
    let unmount: (() => void) | undefined;

    function stop(): void {
      if (stopped) return;
      stopped = true;
      observer.disconnect();
      unmount?.();
    }

    function onFailure(cause: unknown): void {
      if (stopped) return;
      stop();
      // A slot's own fallback would not do: white space between the tags counts as content.
      const hasContent = element.firstElementChild ?? element.textContent.trim();
      const { path, label } = shopLinks[kind];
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
    if (element.getAttribute('loading') === 'eager') load();
    else observer.observe(element);
    return stop;
  }

  customElements.define(
    name,
    class extends HTMLElement {
      readonly #root = this.attachShadow({ mode: 'open' });
      #stop: (() => void) | undefined;

      connectedCallback(): void {
        if (this.#stop) return;
        this.#root.adoptedStyleSheets = [styles];
        this.#stop = start(this, this.#root);
      }

      disconnectedCallback(): void {
        // An element that is being moved is back by then, and keeps the shopper's choices.
        queueMicrotask(() => {
          if (this.isConnected) return;
          this.#stop?.();
          this.#stop = undefined;
          this.#root.replaceChildren();
        });
      }
    },
  );
}
