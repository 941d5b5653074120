import { Loaded, useRequest } from '@aerodeck/module-kit/data';
import type { Licence } from '@aerodeck/module-kit/domain';
import { Button, Dialog } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { VersionList } from './version-list';

interface VersionsButtonProps {
  licence: Pick<Licence, 'id' | 'hasVersions'>;
}

export function VersionsButton({ licence }: VersionsButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      {licence.hasVersions && (
        <Button variant="secondary" size="small" onClick={() => setOpen(true)}>
          Versions
        </Button>
      )}
      {open && (
        <Dialog title="Versions" onClose={() => setOpen(false)}>
          <LicenceVersions id={licence.id} />
        </Dialog>
      )}
    </>
  );
}

function LicenceVersions({ id }: { id: string }): ReactNode {
  const request = useRequest();
  const query = useQuery({
    queryKey: ['versions', id],
    queryFn: ({ signal }) => request('GET /api/licences/{id}/versions', { params: { id }, signal }),
    gcTime: 0,
  });
  return (
    <Loaded query={query} what="the versions">
      {(list) => <VersionList list={list} query={query} />}
    </Loaded>
  );
}
