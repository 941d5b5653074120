import { Loaded } from '@aerodeck/module-kit/data';
import type { Licence, Subscription } from '@aerodeck/module-kit/domain';
import { displayAddress } from '@aerodeck/module-kit/readers';
import {
  Button,
  count,
  layout,
  SearchBar,
  ShowMore,
  useSettled,
  VisuallyHidden,
} from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { describeEnd, describePayment } from '../licences/describe-state';
import { useLicences } from '../licences/use-licences';
import { RenewalDialog } from './renewal-dialog';

interface SubscriptionLicencesProps {
  subscription: Subscription;
  onChanged(outcome: string): void;
}

export function SubscriptionLicences(props: SubscriptionLicencesProps): ReactNode {
  const { id, items } = props.subscription;
  const [text, setText] = useState('');
  const query = useLicences({ subscriptionId: id, search: useSettled(text.trim()), limit: 20 });
  const [chosen, choose] = useState<Licence>();

  const row = (licence: Licence): ReactNode => (
    <li key={licence.id}>
      <div>
        <code translate="no" className={layout.key}>
          {licence.key}
        </code>
        <p className={layout.note}>
          {items.length > 1 && `${licence.title} · `}
          {licence.holder && `${displayAddress(licence.holder.email)} · `}
          {describeEnd(licence)} · {describePayment(licence)}
        </p>
      </div>
      <Button variant="secondary" size="small" onClick={() => choose(licence)}>
        {licence.renews ? 'Stop renewal' : 'Resume renewal'}
        <VisuallyHidden> of {licence.key}</VisuallyHidden>
      </Button>
    </li>
  );

  return (
    <>
      <SearchBar
        placeholder="Key or holder"
        value={text}
        onChange={setText}
        result={query.data && `${count(query.data.length, 'licence')} shown`}
      />
      <Loaded query={query} what="its licences">
        {(licences) =>
          licences.length === 0 ? (
            <p>No licence matches.</p>
          ) : (
            <ul aria-label="Licences of this subscription" className={layout.rows}>
              {licences.map(row)}
            </ul>
          )
        }
      </Loaded>
      <ShowMore query={query} what="licences" />
      {chosen && (
        <RenewalDialog
          {...props}
          action={chosen.renews ? 'stop' : 'resume'}
          licence={chosen}
          onClose={() => choose(undefined)}
        />
      )}
    </>
  );
}
