import type { Licence, Subscription } from '@aerodeck/shared-domain';
import { Button, VisuallyHidden } from '@aerodeck/shared-ui';
import { useState, type ReactNode } from 'react';
import layout from '../../components/layout.module.css';
import { Loaded } from '../../components/loaded';
import { ShowMore } from '../../components/show-more';
import { formatDate } from '../../text/format-date';
import { useLicences } from '../licences/use-licences';
import { ResumeDialog } from './resume-dialog';
import { StopDialog } from './stop-dialog';

interface SubscriptionLicencesProps {
  subscription: Subscription;
  onChanged(outcome: string): void;
}

export function SubscriptionLicences(props: SubscriptionLicencesProps): ReactNode {
  const query = useLicences({ subscriptionId: props.subscription.id, limit: 20 });
  const [chosen, choose] = useState<Licence>();
  const RenewalDialog = chosen?.renews ? StopDialog : ResumeDialog;
  return (
    <>
      <Loaded query={query} what="its licences">
        {(licences) => (
          <ul aria-label="Licences of this subscription" className={layout.rows}>
            {licences.map((licence) => (
              <li key={licence.id}>
                <div>
                  <code className={layout.key}>{licence.key}</code>
                  <p className={layout.note}>
                    {licence.title} · {licence.renews ? 'renews on' : 'paid until'}{' '}
                    {formatDate(licence.paidUntil)}
                  </p>
                </div>
                <Button variant="secondary" size="small" onClick={() => choose(licence)}>
                  {licence.renews ? 'Stop renewal' : 'Resume renewal'}
                  <VisuallyHidden> of {licence.key}</VisuallyHidden>
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <ShowMore query={query} what="licences" />
      {chosen && <RenewalDialog {...props} licence={chosen} onClose={() => choose(undefined)} />}
    </>
  );
}
