import { useEffect, useEffectEvent, useState, type ReactNode, type Ref } from 'react';
import type { AerodeckEventMap } from '../../../types/embed';
import { chosenAttributes, chosenVariables, type Design } from './design';
import styles from './playground.module.css';

const eventNames: (keyof AerodeckEventMap)[] = [
  'aerodeck-ready',
  'aerodeck-selection',
  'aerodeck-cart-change',
  'aerodeck-checkout',
  'aerodeck-purchase',
  'aerodeck-session',
  'aerodeck-navigate',
  'aerodeck-error',
];

const emptyPage =
  '<!doctype html><html lang="en"><title>Preview</title><body style="margin:0"><script src="/embed.js"></script>';

interface PreviewProps {
  design: Design;
  ref: Ref<HTMLIFrameElement>;
  onEvent(event: CustomEvent): void;
}

/** A page of its own, since a module can serve only one host in a window, and this one has the site. */
export function Preview({ design, ref, onEvent }: PreviewProps): ReactNode {
  const [page, setPage] = useState<Document | null>(null);
  const [height, setHeight] = useState(600);
  const report = useEffectEvent(onEvent);

  useEffect(() => {
    if (!page) return;
    const listening = new AbortController();
    for (const name of eventNames) {
      page.addEventListener(name, (event) => report(event), { signal: listening.signal });
    }
    const observer = new ResizeObserver(() => setHeight(page.body.offsetHeight + 1));
    observer.observe(page.body);
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, [page]);

  useEffect(() => {
    if (page) applyDesign(page, design);
  }, [page, design]);

  return (
    <iframe
      ref={ref}
      title="Preview"
      className={styles.preview}
      height={height}
      srcDoc={emptyPage}
      onLoad={(event) => setPage(event.currentTarget.contentDocument)}
    />
  );
}

/** Changes the element in place, as a site's own script would. */
function applyDesign(page: Document, design: Design): void {
  const tag = `aerodeck-${design.kind}` as const;
  const element = page.querySelector(tag) ?? page.createElement(tag);
  for (const name of element.getAttributeNames()) element.removeAttribute(name);
  element.setAttribute('loading', 'eager');
  for (const [name, value] of chosenAttributes(design)) element.setAttribute(name, value);
  for (const [name, value] of chosenVariables(design)) element.style.setProperty(name, value);
  if (!element.isConnected) page.body.replaceChildren(element);
}
