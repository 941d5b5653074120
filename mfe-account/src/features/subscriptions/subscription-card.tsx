import type { Subscription } from '@aerodeck/module-kit/domain';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { Button, Card, Facts, formatDate, layout, Notice } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { InvoiceNotice } from '../invoices/invoice-notice';
import { InvoicingButton } from '../invoices/invoicing-button';
import { AnnualDialog } from './annual-dialog';
import { countLicences, outlook } from './describe-subscription';
import { RenewalDialog } from './renewal-dialog';
import { SubscriptionHeading } from './subscription-heading';
import { SubscriptionItemRow } from './subscription-item-row';
import { SubscriptionLicences } from './subscription-licences';
import { UpdateCardButton } from './update-card-button';

export function SubscriptionCard({ subscription }: { subscription: Subscription }): ReactNode {
  const { id, status, ended, items, invoicing, pausesAt } = subscription;
  const unpaid = invoicing?.unpaid ?? [];
  const [dialog, setDialog] = useState<'stop' | 'resume' | 'annual'>();
  const [showLicences, setShowLicences] = useState(false);
  const [outcome, setOutcome] = useState<string>();
  const changeable =
    (status === 'active' || status === 'ending') && !pausesAt && unpaid.length === 0;
  const size = countLicences(subscription);
  const close = (): void => setDialog(undefined);

  return (
    <Card as="li">
      <SubscriptionHeading as="h2" subscription={subscription} />
      {unpaid.map((invoice) => (
        <InvoiceNotice key={invoice.id} invoice={invoice} />
      ))}
      {status === 'past-due' && !ended && !invoicing && (
        <Notice tone="danger">
          We could not charge your card. Update it to pay what is overdue; until then, the seats and
          licences of this subscription cannot be changed.
        </Notice>
      )}
      {pausesAt && !ended && (
        <Notice tone="warning">
          This subscription is paused from {formatDate(pausesAt)}, and does not renew then. To keep
          it running, please contact support.
        </Notice>
      )}
      <Facts
        facts={{
          ...outlook(subscription),
          Billed:
            subscription.nextPayment &&
            (subscription.interval === 'annual' ? 'Every year' : 'Every month') +
              (invoicing ? ', by invoice' : ''),
          'Purchase order': !ended && invoicing?.purchaseOrder,
          'Copies go to': !ended && displayAddress(invoicing?.financeEmail ?? ''),
          Since: formatDate(subscription.startedAt),
        }}
      />
      {!ended && (
        <>
          <ul className={layout.rows}>
            {items.map((item) => (
              <SubscriptionItemRow
                key={item.product}
                subscription={subscription}
                item={item}
                onChanged={setOutcome}
              />
            ))}
          </ul>
          {outcome && unpaid.length === 0 && <Notice tone="success">{outcome}</Notice>}
          <div className={layout.actions}>
            {invoicing && <InvoicingButton id={id} invoicing={invoicing} />}
            {status !== 'paused' && !invoicing && (
              <UpdateCardButton subscriptionId={id} overdue={status === 'past-due'} />
            )}
            {status === 'active' && !pausesAt && subscription.interval === 'monthly' && (
              <Button variant="secondary" size="small" onClick={() => setDialog('annual')}>
                Switch to annual
              </Button>
            )}
            {changeable && size > 1 && (
              <Button
                variant="secondary"
                size="small"
                aria-expanded={showLicences}
                onClick={() => setShowLicences(!showLicences)}
              >
                Choose what renews
              </Button>
            )}
            {unpaid.length > 0 ? (
              <p className={layout.note}>
                To change or cancel it, first pay or cancel its invoice.
              </p>
            ) : (
              <Button
                variant="secondary"
                size="small"
                onClick={() => setDialog(status === 'ending' ? 'resume' : 'stop')}
              >
                {status === 'ending' ? 'Resume subscription' : 'Cancel subscription'}
              </Button>
            )}
          </div>
          {changeable && showLicences && (
            <SubscriptionLicences subscription={subscription} onChanged={setOutcome} />
          )}
        </>
      )}
      {dialog === 'annual' && (
        <AnnualDialog subscription={subscription} onChanged={setOutcome} onClose={close} />
      )}
      {dialog && dialog !== 'annual' && (
        <RenewalDialog
          action={dialog}
          subscription={subscription}
          onChanged={setOutcome}
          onClose={close}
        />
      )}
    </Card>
  );
}
