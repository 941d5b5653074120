import { Failure } from '@aerodeck/module-kit/data';
import { Button, ExternalLink, layout, Notice } from '@aerodeck/module-kit/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { CoverNotice } from './cover-notice';
import { VersionRow } from './version-row';
import type { Versions } from './versions';

interface VersionListProps {
  list: Versions;
  query: UseQueryResult<Versions>;
}

const shownAtFirst = 5;

export function VersionList({ list, query }: VersionListProps): ReactNode {
  const { versions, download, barred } = list;
  const [showsAll, setShowsAll] = useState(false);
  const [asked, setAsked] = useState<{ name: string; outcome?: 'started' | 'gone' | Error }>();
  const newestCovered = versions.findIndex(({ url }) => url);
  const shown = showsAll ? versions : versions.slice(0, Math.max(shownAtFirst, newestCovered + 1));

  // The page may have been open for longer than its links last.
  async function start(name: string): Promise<void> {
    setAsked({ name });
    const { data, error } = await query.refetch({ cancelRefetch: false });
    const url = data?.versions.find(({ version }) => version === name)?.url;
    if (url && !error)
      Object.assign(document.createElement('a'), { href: url, download: '' }).click();
    setAsked({ name, outcome: error ?? (url ? 'started' : 'gone') });
  }

  return (
    <div className={layout.stack}>
      <CoverNotice list={list} />
      {asked?.outcome instanceof Error && <Failure error={asked.outcome} />}
      {asked?.outcome === 'gone' && (
        <Notice tone="danger">Version {asked.name} is no longer available to this licence.</Notice>
      )}
      {download && (
        <p>
          <ExternalLink href={download.url}>{download.label}</ExternalLink>
        </p>
      )}
      {versions.length === 0 && !download && !barred && <p>No version is available just now.</p>}
      {versions.length > 0 && (
        <ul aria-label="Versions" className={layout.list}>
          {shown.map((version, index) => (
            <VersionRow
              key={`${version.version} ${version.sha256}`}
              version={version}
              isPrimary={index === newestCovered}
              isBusy={asked?.name === version.version && !asked.outcome}
              hasStarted={asked?.name === version.version && asked.outcome === 'started'}
              onDownload={() => void start(version.version)}
            />
          ))}
        </ul>
      )}
      {shown.length < versions.length && (
        <div>
          <Button variant="secondary" size="small" onClick={() => setShowsAll(true)}>
            Show older versions
          </Button>
        </div>
      )}
    </div>
  );
}
