// A translator joins neighbouring text nodes and replaces them with <font> elements. React still
// holds the originals: it would change text that is no longer shown, and throw when it removes a
// node or inserts before one. So what the translator does to each parent is noted, and undone just
// before React next touches that parent or its text. The translator then translates it again.
//
// Only those nodes are overridden. The prototypes belong to the page, which may be another site's.

const isFont = (node: Node): boolean => node.nodeName === 'FONT';
const isText = (node: Node | null | undefined): node is Text => node instanceof Text;

export function survivePageTranslation(root: HTMLElement, signal?: AbortSignal): void {
  const changes = new WeakMap<Node, MutationRecord[]>();
  const observer = new MutationObserver(note);
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
  signal?.addEventListener('abort', () => observer.disconnect());

  function note(records: MutationRecord[]): void {
    // React's own changes may come first in the same batch.
    let translating = false;
    records.forEach((record, index) => {
      if (record.type !== 'childList') return;
      const { target: parent, addedNodes, removedNodes } = record;
      const before = records[index - 1];
      const join = before && isJoin(before, record) ? [before] : [];
      const texts = [...removedNodes, ...join.map(({ target }) => target)].filter(isText);
      const starts = join.length > 0 || [...addedNodes].some(isFont);
      translating ||= starts;
      if (!starts && !changes.has(parent) && !(translating && texts.length > 0)) return;

      changes.set(parent, [...(changes.get(parent) ?? []), ...join, record]);
      intercept(parent, texts, () => undo(parent));
    });
  }

  function undo(parent: Node): void {
    note(observer.takeRecords());
    release(parent);
    const records = changes.get(parent) ?? [];
    changes.delete(parent);
    for (const { target, oldValue, addedNodes, removedNodes, nextSibling } of records.reverse()) {
      if (isText(target)) target.data = oldValue ?? '';
      for (const node of addedNodes) if (node.parentNode === parent) parent.removeChild(node);
      const next = nextSibling?.parentNode === parent ? nextSibling : null;
      for (const node of removedNodes) parent.insertBefore(node, next);
    }
    observer.takeRecords();
  }
}

/** Whether a text node grew by the text of its neighbour, which then went. */
function isJoin({ target, oldValue }: MutationRecord, removal: MutationRecord): boolean {
  const [removed] = removal.removedNodes;
  return (
    isText(target) &&
    isText(removed) &&
    target === removal.previousSibling &&
    target.data.startsWith(oldValue + removed.data)
  );
}

const methods = ['appendChild', 'insertBefore', 'removeChild'] as const;

/** Calls `undo` before anything that React does to a parent's children or to one of its texts. */
function intercept(parent: Node, texts: Text[], undo: () => void): void {
  for (const text of texts) beforeSetting(text, 'nodeValue', undo);
  beforeSetting(parent, 'textContent', undo);
  for (const method of methods) {
    parent[method] = <Child extends Node>(node: Child, next: Node | null = null): Child => {
      // A translator that is a script of the page comes through here too.
      if (isFont(node)) release(parent);
      else undo();
      return parent[method](node, next);
    };
  }
}

function beforeSetting(node: Node, property: 'nodeValue' | 'textContent', undo: () => void): void {
  Object.defineProperty(node, property, {
    configurable: true,
    get: () => Reflect.get(Node.prototype, property, node),
    set(value: string) {
      undo();
      Reflect.set(Node.prototype, property, value, node);
    },
  });
}

function release(parent: Node): void {
  for (const property of [...methods, 'textContent']) Reflect.deleteProperty(parent, property);
}
