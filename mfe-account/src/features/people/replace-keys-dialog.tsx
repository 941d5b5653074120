import { ConfirmDialog, Loaded, useChange, useRequest } from '@aerodeck/module-kit/data';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { Button, count, Dialog, layout } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { MemberDialogProps } from './member';

export function ReplaceKeysDialog({ member, onDone, onClose }: MemberDialogProps): ReactNode {
  const request = useRequest();
  const params = { id: member.id };
  const preview = useQuery({
    queryKey: ['seen-keys', member.id],
    queryFn: ({ signal }) => request('GET /api/members/{id}/keys', { params, signal }),
    gcTime: 0,
  });
  const body = { fingerprint: preview.data?.fingerprint };
  const change = useChange(
    () => request('POST /api/members/{id}/replace-keys', { params, body }),
    ({ replaced }) => onDone(`${count(replaced, 'key was', 'keys were')} replaced.`),
  );
  const title = 'Replace the keys that they could see?';
  const who = <span translate="no">{displayAddress(member.email)}</span>;
  if (preview.data?.keys === 0 && !change.isPending) {
    const back = <Button onClick={onClose}>Back to the page</Button>;
    return (
      <Dialog title="No keys to replace" actions={back} onClose={onClose}>
        <p>{who} has no access, and knows no key that still works.</p>
      </Dialog>
    );
  }
  return (
    <ConfirmDialog
      title={title}
      confirm={preview.data ? `Replace ${count(preview.data.keys, 'key')}` : 'Replace keys'}
      variant="danger"
      ready={preview.isSuccess}
      change={change}
      onConfirm={change.mutate}
      onClose={onClose}
    >
      <Loaded query={preview} what="the keys">
        {({ keys, holders, devices, offlineDevices, transfers }) => (
          <>
            <p>
              {who} has no access any more, but may have copied {count(keys, 'key')}. You can also
              do this later, from the list. Replacing cannot be undone:
            </p>
            <ul className={layout.bullets}>
              <li>The old keys stop working.</li>
              {devices > offlineDevices && (
                <li>
                  {count(devices - offlineDevices, 'device')} must be activated again, with a new
                  key.
                </li>
              )}
              {offlineDevices > 0 && (
                <li>
                  {count(offlineDevices, 'device was', 'devices were')} activated offline. Such a
                  device goes on working, and keeps its place until its token ends.
                </li>
              )}
              {holders > 0 && (
                <li>{count(holders, 'student is', 'students are')} mailed a new key.</li>
              )}
              {transfers > 0 && (
                <li>{count(transfers, 'transfer is', 'transfers are')} cancelled.</li>
              )}
            </ul>
          </>
        )}
      </Loaded>
    </ConfirmDialog>
  );
}
