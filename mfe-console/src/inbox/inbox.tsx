import { Loaded } from '@aerodeck/module-kit/data';
import { EmptyState } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { Outcome } from '../actions/outcome';
import { usePageAction } from '../actions/use-page-action';
import { ConsolePage } from '../frame/console-page';
import { InboxSection } from './inbox-section';
import { RemedyDialog, type Choice } from './remedy-dialog';
import { useInbox } from './use-inbox';

export default function Inbox(): ReactNode {
  const inbox = useInbox();
  const { action, outcome, open, ends } = usePageAction<Choice>();
  return (
    <ConsolePage title="Inbox" lead="What the shop could not deal with alone.">
      <Outcome text={outcome} />
      <Loaded query={inbox} what="the inbox">
        {(lists) =>
          lists.length === 0 ? (
            <EmptyState title="Nothing needs you">
              Orders on hold, doubtful payments and mail that cannot be sent appear here.
            </EmptyState>
          ) : (
            lists.map((list) => <InboxSection key={list.list} {...list} onChoose={open} />)
          )
        }
      </Loaded>
      {action && <RemedyDialog {...action} {...ends} />}
    </ConsolePage>
  );
}
