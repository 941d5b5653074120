type Area = 'localStorage' | 'sessionStorage';

export interface Stored<Value> {
  /** The same object for as long as the stored text is the same. */
  read(): Value;
  write(data: object): void;
  /** False while the last write lives in this page alone. */
  survivesReload(): boolean;
  /** Calls back after a write by this page or another tab. Returns the function that stops it. */
  subscribe(listener: () => void): () => void;
}

/**
 * JSON that the browser keeps, for all tabs or for this one. Where storage is full or blocked, it
 * is kept for the tab instead, or else for the page. `parse` gets data of any shape.
 */
export function stored<Value>(
  key: string,
  parse: (data: Record<string, unknown>) => Value,
  scope: 'browser' | 'tab' = 'browser',
): Stored<Value> {
  const areas: Area[] = scope === 'tab' ? ['sessionStorage'] : ['localStorage', 'sessionStorage'];
  const listeners = new Set<() => void>();
  let unstored: string | undefined;
  let last: { text: string; value: Value } | undefined;

  function keep(area: Area, text: string): boolean {
    window[area].setItem(key, text);
    if (area === 'localStorage') attempt(() => sessionStorage.removeItem(key));
    return true;
  }

  return {
    read() {
      // The tab holds a copy only if that is the newer one.
      const [local, tab] = areas.map((area) => attempt(() => window[area].getItem(key)));
      const text = unstored ?? tab ?? local ?? '{}';
      if (text !== last?.text) {
        last = { text, value: attempt(() => parse(JSON.parse(text))) ?? parse({}) };
      }
      return last.value;
    },
    write(data) {
      const text = JSON.stringify(data);
      unstored = areas.some((area) => attempt(() => keep(area, text))) ? undefined : text;
      for (const listener of listeners) listener();
    },
    survivesReload: () => unstored === undefined,
    subscribe(listener) {
      // A page restored by the Back button has missed the events of the time between.
      const events = ['storage', 'pageshow'];
      listeners.add(listener);
      for (const type of events) window.addEventListener(type, listener);
      return () => {
        listeners.delete(listener);
        for (const type of events) window.removeEventListener(type, listener);
      };
    },
  };
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
