export type StyleRoot = Document | ShadowRoot;

export interface FileAddress {
  url: string;
  integrity: string | undefined;
}

const scripts = new Map<string, Promise<void>>();
const stylesheets = new WeakMap<StyleRoot, Map<string, Promise<void>>>();

/** Runs a script once. A failure is forgotten, so that the next call tries again. */
export function loadScript(file: FileAddress, timeoutMs: number): Promise<void> {
  return once(scripts, file.url, () =>
    pastFailedPreload(file, timeoutMs, (leftMs) => {
      const script = Object.assign(document.createElement('script'), { src: file.url });
      return attach(script, document.head, file, leftMs).finally(() => script.remove());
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
    await pastFailedPreload(file, timeoutMs, (leftMs) => {
      const link = Object.assign(document.createElement('link'), {
        rel: 'stylesheet',
        href: file.url,
      });
      return attach(link, 'head' in root ? root.head : root, file, leftMs);
    });
  });
}

/** A preload that failed, however long ago, fails the first element that uses it. */
function pastFailedPreload(
  { url }: FileAddress,
  timeoutMs: number,
  load: (leftMs: number) => Promise<void>,
): Promise<void> {
  const deadline = performance.now() + timeoutMs;
  return load(timeoutMs).catch((error: unknown) => {
    const preloads = document.querySelectorAll('link[rel=preload]');
    const preload = [...preloads].find((link) => link.getAttribute('href') === url);
    preload?.remove();
    if (!preload || performance.now() >= deadline) throw error;
    return load(deadline - performance.now());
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
