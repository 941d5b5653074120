import type { Line } from '@aerodeck/module-kit/domain';
import {
  findFirstPayment,
  findUnpaid,
  needsOwner,
  orderLines,
  orderPath,
  recordPayment,
  type HandOff,
  type Payment,
} from '@aerodeck/module-kit/checkout';
import { Button, Card, Link, Loading, Notice } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { Rule } from '../summary/amounts';
import { SummaryLayout } from '../summary/summary-layout';
import { TakesFocus } from '../summary/takes-focus';
import { EmailForm } from './email-form';
import { LegalLinks } from './legal-links';
import { PaddleCheckout, type Charge } from './paddle-checkout';
import styles from './pay.module.css';
import { PaymentSummary } from './payment-summary';
import type { Buyer } from './use-buyer';
import { usePaymentSteps } from './use-payment-steps';

interface PayOrderProps {
  payment: Payment;
  /** The lines that a second payment will take. */
  rest: Line[];
  handOff?: HandOff;
  buyer: Buyer | undefined;
  /** Told when the buyer commits to these lines, and when they step back. */
  onCommit(committed: boolean): void;
  /** Stands below the form. */
  children?: ReactNode;
}

/** One payment: the buyer's address, then the card. */
export function PayOrder({
  payment,
  rest,
  handOff,
  buyer,
  onCommit,
  children,
}: PayOrderProps): ReactNode {
  const lines = orderLines([payment]);
  const owner = needsOwner(lines) ? buyer?.email : undefined;
  const wanted = { lines, rest, handOff, accountId: buyer?.accountId };
  const { step, order, stepBack } = usePaymentSteps(wanted, owner, onCommit);
  const [given, setGiven] = useState(
    () => (findUnpaid(lines, handOff) ?? findFirstPayment(lines))?.email,
  );
  const [charge, setCharge] = useState<Charge>();

  const address = step.name === 'card' && (
    <div className={styles.between}>
      <p className={styles.address}>
        <span>Licences belong to</span> <strong translate="no">{step.purchase.email}</strong>
      </p>
      {!owner && (
        <Button variant="link" aria-label="Change e-mail address" onClick={stepBack}>
          Change
        </Button>
      )}
    </div>
  );

  return (
    <SummaryLayout
      summaryFirst
      summary={
        <PaymentSummary
          payment={payment}
          fromCart={!handOff}
          charge={step.name === 'card' ? charge : undefined}
        />
      }
    >
      <Card>
        {step.name === 'address' && step.refusal && (
          <Notice tone="danger" title="Your order could not be placed">
            {step.refusal} Your cart is as you left it.
          </Notice>
        )}
        {step.name === 'address' && step.doubtful && (
          <Notice tone="danger" title="We cannot tell yet whether you have paid">
            You began <Link to={orderPath(step.doubtful.order)}>an order</Link> earlier, and we
            could not check it just now. So that you do not pay twice, please try again in a moment.
          </Notice>
        )}
        {(step.name === 'address' || step.name === 'ordering') && (
          <EmailForm
            suggested={owner ?? given ?? buyer?.email ?? ''}
            fixed={Boolean(owner)}
            focus={step.name === 'address' && Boolean(step.changing)}
            busy={step.name === 'ordering'}
            onSubmit={(email) => {
              setGiven(email);
              setCharge(undefined);
              order(email);
            }}
          />
        )}
        {(step.name === 'resuming' || step.name === 'leaving') && (
          <Loading label="Finding your order…" />
        )}
        {step.name === 'replaced' && (
          <Notice
            tone="warning"
            title="This order was replaced"
            action={
              <Button variant="secondary" onClick={stepBack}>
                Start again here
              </Button>
            }
          >
            You began a newer one in another tab, so this one can no longer be paid.
          </Notice>
        )}
        {step.name === 'card' && (
          <>
            {step.pressed ? <TakesFocus>{address}</TakesFocus> : address}
            <Rule />
            <PaddleCheckout
              transactionId={step.purchase.order.transactionId}
              onCharge={setCharge}
              onPaid={() => recordPayment(step.purchase.order.id)}
            />
          </>
        )}
      </Card>
      {children}
      <LegalLinks />
    </SummaryLayout>
  );
}
