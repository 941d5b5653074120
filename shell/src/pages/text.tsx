import {
  gapOf,
  PageError,
  useHost,
  usePageTitle,
  type Host,
} from '@aerodeck/shared-domain/contract';
import { request } from '@aerodeck/shared-domain/request';
import { Button, Notice, Page, useView } from '@aerodeck/shared-ui';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import styles from './text.module.css';

const nameIn = (path: string): string => path.split('/')[1]?.toLowerCase() ?? '';

/** Gives the host's page its body, if it lacks one. After a failure the page offers Retry. */
export async function loadBody(host: Host, path: string): Promise<void> {
  const page = host.shop.pages.find(({ name }) => name === nameIn(path));
  if (!page) return;
  page.html ??= await request(host, 'GET /api/pages/{name}', { params: { name: page.name } }).then(
    ({ html }) => html,
    () => undefined,
  );
}

/** One of the publisher's Markdown pages. */
export default function Text(): ReactNode {
  const host = useHost();
  const { pathname } = useLocation();
  const [isRetrying, setRetrying] = useState(false);
  const page = useView(({ shop }) => shop.pages.find(({ name }) => name === nameIn(pathname)));
  usePageTitle(page?.title);
  if (!page) throw new PageError('Not Found');

  async function retry(): Promise<void> {
    setRetrying(true);
    await loadBody(host, pathname);
    setRetrying(false);
  }

  return (
    <Page title={page.title} width="narrow">
      {page.html === undefined ? (
        <Notice
          tone="danger"
          action={
            <Button busy={isRetrying} onClick={() => void retry()}>
              Retry
            </Button>
          }
        >
          This page could not be loaded. Check your connection and try again.
        </Notice>
      ) : (
        <Body html={gapOf(page.html)?.html ?? page.html} />
      )}
    </Page>
  );
}

/** The server wrote the HTML from Markdown, and escaped any markup in that. */
function Body({ html }: { html: string }): ReactNode {
  const host = useHost();
  function follow(event: MouseEvent): void {
    const to = (event.target as Element).closest('a')?.getAttribute('href') ?? '';
    const isModified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    // The browser itself opens a file, and finds a section.
    if (isModified || !/^\/(?!\/)[^.#]*$/.test(to)) return;
    event.preventDefault();
    host.navigate(to);
  }
  return (
    <div className={styles.text} onClick={follow} dangerouslySetInnerHTML={{ __html: html }} />
  );
}
