import { orderPath, readPurchases, recordPayment } from '@aerodeck/module-kit/checkout';
import { useHost } from '@aerodeck/module-kit';
import { ButtonLink, Card, EmptyState } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { Amount, Amounts, Rule, SmallPrint } from '../summary/amounts';
import { SummaryLayout } from '../summary/summary-layout';
import { TakesFocus } from '../summary/takes-focus';
import { ChargeTotals } from './charge-totals';
import { LegalLinks } from './legal-links';
import { PaddleCheckout, type Charge } from './paddle-checkout';

interface PayTransactionProps {
  transactionId: string;
  /** Where to go on to. Anything but a path of the shop is ignored. */
  next: string | null;
}

/** A transaction that Paddle or the account area made: an overdue renewal, or a change of card. */
export function PayTransaction({ transactionId, next }: PayTransactionProps): ReactNode {
  const host = useHost();
  const [charge, setCharge] = useState<Charge>();
  const [paid, setPaid] = useState(false);
  const onwards = next && /^(\/[\w-]+)+$/.test(next) ? next : '/my';
  const cardOnly = charge?.net === 0;

  function finish(): void {
    // Paddle also e-mails a link to a checkout that was left, and that order has keys to show.
    const own = readPurchases().find(({ order }) => order?.transactionId === transactionId);
    setPaid(true);
    if (!own?.order) return;
    recordPayment(own.order.id);
    host.navigate(orderPath(own.order), { replace: true });
  }

  if (!/^txn_[a-z\d]{1,64}$/.test(transactionId)) {
    return (
      <EmptyState
        title="This payment link is not complete"
        action={<ButtonLink to="/my">Go to my account</ButtonLink>}
      >
        Open the link in the e-mail again, or pay from your account.
      </EmptyState>
    );
  }
  if (paid) {
    return (
      <TakesFocus>
        <EmptyState
          title={cardOnly ? 'Your card is saved' : 'Thank you for your payment'}
          action={<ButtonLink to={onwards}>Continue to my account</ButtonLink>}
        >
          {cardOnly
            ? 'It will be used for the next renewal.'
            : 'Your account will show it in a moment.'}
        </EmptyState>
      </TakesFocus>
    );
  }
  return (
    <SummaryLayout
      summaryFirst
      summary={
        <>
          <h2>{cardOnly ? 'Change of card' : 'Your payment'}</h2>
          {!charge && <SmallPrint>The amount appears with the payment form.</SmallPrint>}
          {cardOnly && (
            <SmallPrint>
              Nothing is charged today. The new card pays for your next renewal.
            </SmallPrint>
          )}
          {charge && !cardOnly && (
            <>
              <Amounts>
                {charge.items.map(({ name, quantity, net }, index) => (
                  <Amount key={index} label={`${quantity} × ${name}`} cents={net} />
                ))}
              </Amounts>
              <Rule />
              <ChargeTotals charge={charge} />
            </>
          )}
        </>
      }
    >
      <Card>
        <PaddleCheckout transactionId={transactionId} onCharge={setCharge} onPaid={finish} />
      </Card>
      <LegalLinks />
    </SummaryLayout>
  );
}
