import { displayAddress } from '@aerodeck/module-kit/readers';
import { ApiError } from '@aerodeck/module-kit/request';
import type { ReactNode } from 'react';
import { ActionDialog } from '../actions/action-dialog';
import type { DialogEnds } from '../actions/use-page-action';
import { ItemFacts } from './item-facts';
import type { InboxItem, InboxList } from './use-inbox';
import type { Remedy } from './wording';

export interface Choice {
  list: InboxList['list'];
  item: InboxItem;
  remedy: Remedy;
}

/** The shop's own words name the command's lists. */
function reword(error: unknown): never {
  if (!(error instanceof ApiError) || error.code !== 'not-found') throw error;
  const text = 'It has left the inbox: you, a colleague or the shop has dealt with it already.';
  throw new ApiError(error.status, text, error.code);
}

export function RemedyDialog(props: Choice & DialogEnds): ReactNode {
  const { list, item, remedy, onDone, onClose } = props;
  return (
    <ActionDialog
      title={remedy.confirm}
      confirm={remedy.confirm}
      variant={remedy.isDestructive ? 'danger' : 'primary'}
      act={(request, reason) =>
        request('POST /api/admin/settlements', {
          body: { list, id: item.id, action: remedy.action, reason },
          // The shop waits up to 30 seconds for a retry to end.
          timeoutMs: 45_000,
        }).catch(reword)
      }
      onDone={() => onDone(remedy.outcome)}
      onClose={onClose}
    >
      <p>{remedy.consequence}</p>
      {item.email && <strong translate="no">{displayAddress(item.email)}</strong>}
      <ItemFacts list={list} item={item} />
    </ActionDialog>
  );
}
