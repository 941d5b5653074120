export type StyleRoot = Document | ShadowRoot;

export interface FileAddress {
  url: string;
  integrity: string | undefined;
}

const scripts = new Map<string, Promise<void>>();
const stylesheets = new WeakMap<StyleRoot, Map<string, Promise<void>>>();

/** Runs a script once. A failure is forgotten, so that the next call tries again. */
export function loadScript(file: FileAddress, timeoutMs: number): Promise<void> {
  const deadline = performance.now() + timeoutMs;
  function run(): Promise<void> {
    const script = Object.assign(document.createElement('script'), { src: file.url });
    const left = deadline - performance.now();
    return attach(script, document.head, file, left).finally(() => script.remove());
  }

  return once(scripts, file.url, () =>
    run().catch((error: unknown) => {
      // A preload that failed, however long ago, fails the first script that uses it.
      const preloads = document.querySelectorAll('link[rel=preload]');
      const preload = [...preloads].find((link) => link.getAttribute('href') === file.url);
      preload?.remove();
      if (!preload || performance.now() >= deadline) throw error;
      return run();
    }),
  );
}

/** Links a stylesheet into the page or a shadow root, unless the server has put it inline. */
export function loadStylesheet(
  file: FileAddress,
  root: StyleRoot,
  timeoutMs: number,
): Promise<void> {
  const linked = stylesheets.get(root) ?? new Map<string, Promise<void>>();
  stylesheets.set(root, linked);
  return once(linked, file.url, async () => {
    const inline = root.querySelectorAll<HTMLElement>('style[data-file]');
    if ([...inline].some((style) => style.dataset.file === file.url)) return;
    const link = Object.assign(document.createElement('link'), {
      rel: 'stylesheet',
      href: file.url,
    });
    await attach(link, 'head' in root ? root.head : root, file, timeoutMs);
  });
}

/** Replaces the browser's cached copy: a corrupt file served as immutable would stay for a year. */
export async function refetch({ url }: FileAddress, timeoutMs: number): Promise<void> {
  const signal = AbortSignal.timeout(timeoutMs);
  await (await fetch(url, { cache: 'reload', signal })).arrayBuffer();
}

export function once<Result>(
  known: Map<string, Promise<Result>>,
  url: string,
  load: () => Promise<Result>,
): Promise<Result> {
  let loading = known.get(url);
  if (!loading) {
    loading = load();
    known.set(url, loading);
    loading.catch(() => known.delete(url));
  }
  return loading;
}

function attach(
  element: HTMLScriptElement | HTMLLinkElement,
  parent: ParentNode,
  { url, integrity = '' }: FileAddress,
  timeoutMs: number,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const fail = (fault: string): void => {
      clearTimeout(timer);
      element.remove();
      reject(new Error(`${url} ${fault}`));
    };
    const timer = setTimeout(() => fail('took too long'), timeoutMs);
    element.onload = () => {
      clearTimeout(timer);
      resolve();
    };
    element.onerror = () => fail('did not load, or was altered');
    Object.assign(element, { crossOrigin: 'anonymous', integrity });
    parent.append(element);
  });
}
