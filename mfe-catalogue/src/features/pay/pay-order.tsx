import type { Line } from '@aerodeck/module-kit/domain';
import {
  findFirstPayment,
  findUnpaid,
  needsOwner,
  orderedDiscount,
  orderLines,
  recordPayment,
  type CartCode,
  type HandOff,
  type Payment,
} from '@aerodeck/module-kit/checkout';
import { Button, Card, Loading } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { CodeControl } from '../code/code-control';
import { Rule } from '../summary/amounts';
import { SummaryLayout } from '../summary/summary-layout';
import { TakesFocus } from '../summary/takes-focus';
import { EmailForm } from './email-form';
import { LegalLinks } from './legal-links';
import { PaddleCheckout, type Charge } from './paddle-checkout';
import styles from './pay.module.css';
import { PaymentSummary } from './payment-summary';
import { StepNotice } from './step-notice';
import type { Buyer } from './use-buyer';
import { usePaymentSteps } from './use-payment-steps';

interface PayOrderProps {
  payment: Payment;
  /** The lines that a second payment will take. */
  rest: Line[];
  code: CartCode;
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
  code,
  handOff,
  buyer,
  onCommit,
  children,
}: PayOrderProps): ReactNode {
  const lines = orderLines([payment]);
  const owner = needsOwner(lines) ? buyer?.email : undefined;
  const discount = orderedDiscount(payment, code.answer?.firstOrder);
  const { referral } = code;
  const wanted = { lines, rest, handOff, referral, discount, accountId: buyer?.accountId };
  const { step, order, stepBack, checkOrder } = usePaymentSteps(wanted, owner, onCommit);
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
        <Button variant="link" aria-label="Change e-mail address" onClick={() => stepBack()}>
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
        >
          <CodeControl
            {...{ code, handOff }}
            locked={step.name === 'ordering' || step.name === 'resuming'}
            onChange={() => stepBack({ changing: false })}
          />
        </PaymentSummary>
      }
    >
      <Card>
        <StepNotice step={step} onRestart={() => stepBack()} />
        {(step.name === 'address' || step.name === 'ordering') && (
          <EmailForm
            suggested={owner ?? given ?? handOff?.email ?? buyer?.email ?? ''}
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
        {step.name === 'card' && (
          <>
            {step.pressed ? <TakesFocus>{address}</TakesFocus> : address}
            <Rule />
            <PaddleCheckout
              transactionId={step.purchase.order.transactionId}
              onCharge={setCharge}
              onTrouble={checkOrder}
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
