import type { BrowserContext, Page } from '@playwright/test';

/**
 * Treats every page as Chrome's translator does: it joins neighbouring text nodes and replaces each
 * with two nested `<font>` elements, also in shadow roots and in what appears later. The words stay,
 * so that tests can read them. Text that changes out of sight is logged as an error.
 */
export async function translatePages(scope: BrowserContext | Page) {
  await scope.addInitScript(() => {
    if (self !== top) return;
    // Chrome's translator has a world of its own, and sees nothing that the page has overridden.
    const { insertBefore, removeChild } = Node.prototype;
    const skipped = 'font, head, script, style, noscript, textarea, svg, [translate=no]';
    const roots: Node[] = [];
    const translations = new WeakMap<Node, Element>();
    let timer: number | undefined;

    const changes = new MutationObserver(() => (timer ??= window.setTimeout(translate)));
    const originals = new MutationObserver((records) => {
      for (const { target } of records) {
        const shown = translations.get(target);
        if (!shown?.isConnected || shown.textContent === target.textContent) continue;
        console.error(`Stale text: "${shown.textContent}" stands for "${target.textContent}"`);
      }
    });

    function replace(text: Text) {
      const outer = document.createElement('font');
      outer.appendChild(document.createElement('font')).append(text.data);
      insertBefore.call(text.parentNode, outer, text);
      removeChild.call(text.parentNode, text);
      translations.set(text, outer);
      originals.observe(text, { characterData: true });
    }

    function translate() {
      timer = undefined;
      if (document.readyState === 'loading') return;
      for (const root of roots) {
        const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
        const texts: Text[] = [];
        while (walker.nextNode()) texts.push(walker.currentNode as Text);
        for (const text of texts) {
          const parent = text.parentElement;
          if (!parent || parent.closest(skipped)) continue;
          parent.normalize();
          if (text.parentNode && text.data.trim()) replace(text);
        }
      }
    }

    function watch<Root extends Node>(root: Root) {
      roots.push(root);
      changes.observe(root, { subtree: true, childList: true, characterData: true });
      return root;
    }

    watch(document);
    document.addEventListener('readystatechange', translate);
    const { attachShadow } = Element.prototype;
    Element.prototype.attachShadow = function (options) {
      return watch(attachShadow.call(this, options));
    };
  });
}
