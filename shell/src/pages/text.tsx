import type { TextPage } from '@aerodeck/shared-domain';
import { gapOf, PageError, useHost, usePageTitle } from '@aerodeck/shared-domain/contract';
import { request } from '@aerodeck/shared-domain/request';
import { Button, Loading, Notice, Page, useView } from '@aerodeck/shared-ui';
import { useEffect, useState, type MouseEvent, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import styles from './text.module.css';

/** Bodies by name, so that Back finds a page at its full height. */
const bodies = new Map<string, string>();

/** One of the publisher's Markdown pages. */
export default function Text(): ReactNode {
  const name = useLocation().pathname.split('/')[1]?.toLowerCase();
  const page = useView(({ shop }) => shop.pages.find((one) => one.name === name));
  usePageTitle(page?.title);
  if (!page) throw new PageError('Not Found');
  return (
    <Page title={page.title} width="narrow">
      {page.html === undefined ? (
        <LoadedBody key={page.name} name={page.name} />
      ) : (
        <Body html={gapOf(page.html)?.html ?? page.html} />
      )}
    </Page>
  );
}

function LoadedBody({ name }: Pick<TextPage, 'name'>): ReactNode {
  const host = useHost();
  const [html, setHtml] = useState(bodies.get(name));
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    if (html !== undefined || hasFailed) return;
    request(host, 'GET /api/pages/{name}', { params: { name } }).then(
      (page) => {
        bodies.set(name, page.html);
        setHtml(page.html);
      },
      () => setFailed(true),
    );
  }, [host, name, html, hasFailed]);

  if (html !== undefined) return <Body html={html} />;
  if (!hasFailed) return <Loading />;
  return (
    <Notice tone="danger" action={<Button onClick={() => setFailed(false)}>Retry</Button>}>
      This page could not be loaded. Check your connection and try again.
    </Notice>
  );
}

/** The server wrote the HTML from Markdown, and escaped any markup in that. */
function Body({ html }: { html: string }): ReactNode {
  const host = useHost();
  function follow(event: MouseEvent): void {
    const to = (event.target as Element).closest('a')?.getAttribute('href') ?? '';
    const isModified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    // A path with a dot is a file, which the browser opens.
    if (isModified || !/^\/(?!\/)[^.]*$/.test(to)) return;
    event.preventDefault();
    host.navigate(to);
  }
  return (
    <div className={styles.text} onClick={follow} dangerouslySetInnerHTML={{ __html: html }} />
  );
}
