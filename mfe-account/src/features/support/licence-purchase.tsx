import type { Licence, LicenceQuoteRequest } from '@aerodeck/module-kit/domain';
import { Button, Card, CheckboxGroup, layout, Link, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import styles from './licence-purchase.module.css';
import { PurchaseSummary } from './purchase-summary';

interface LicencePurchaseProps {
  licences: Licence[];
  /** The others are listed, but cannot be ticked. */
  eligible: Licence[];
  describe(licence: Licence): ReactNode;
  chosen: Licence[];
  onChoose(ids: string[]): void;
  /** Missing when what would renew a chosen licence is not on sale. */
  requests: LicenceQuoteRequest[] | undefined;
  /** Further choices and notes, below the licences. */
  children: ReactNode;
}

/** Buys something for licences that the customer owns: the choice, and beside it the price. */
export function LicencePurchase(props: LicencePurchaseProps): ReactNode {
  const { licences, eligible, describe, chosen, onChoose, requests, children } = props;
  const enabled = new Set(eligible);
  const options = licences.map((licence) => ({
    value: licence.id,
    label: licence.title,
    disabled: !enabled.has(licence),
    description: (
      <>
        <code translate="no" className={layout.key}>
          {licence.key}
        </code>
        <br /> {describe(licence)}
      </>
    ),
  }));
  return (
    <div className={styles.columns}>
      <form className={layout.stack} onSubmit={(event) => event.preventDefault()}>
        <div className={styles.licences}>
          <CheckboxGroup
            legend="Licences"
            name="licences"
            options={options}
            values={chosen.map(({ id }) => id)}
            onChange={onChoose}
          />
        </div>
        {eligible.length > 2 && (
          <div className={layout.actions}>
            <p aria-live="polite">
              {chosen.length.toLocaleString('en')} of {eligible.length.toLocaleString('en')} chosen
            </p>
            <Button variant="link" onClick={() => onChoose(eligible.map(({ id }) => id))}>
              Choose all
            </Button>
            <Button variant="link" onClick={() => onChoose([])}>
              Choose none
            </Button>
          </div>
        )}
        {children}
      </form>
      <Card as="section" aria-label="Summary" className={styles.summary}>
        <h2>Summary</h2>
        {!requests ? (
          <Notice tone="warning">
            This subscription is not on sale for every licence that you have chosen. Try the other
            subscription, or ask our support desk.
          </Notice>
        ) : requests.length > 0 ? (
          <PurchaseSummary requests={requests} />
        ) : eligible.length > 0 ? (
          <p>Choose a licence to see the price.</p>
        ) : (
          <p>
            There is nothing to buy: all of these renew under{' '}
            <Link to="/subscriptions">your subscriptions</Link>.
          </p>
        )}
      </Card>
    </div>
  );
}
