import type { Line } from '@aerodeck/shared-domain';
import { useHost } from '@aerodeck/shared-domain/contract';
import { useSessionStore } from '@aerodeck/shared-domain/session';
import { Button, Card, Loading, Notice } from '@aerodeck/shared-ui';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { toOrderLine, type Payment } from '../cart/price-cart';
import type { HandOff } from '../hand-off/hand-off';
import { findFirstPayment, findUnsettled, markPaid, orderPath } from '../order/purchases';
import { SummaryLayout } from '../summary/summary-layout';
import { EmailForm } from './email-form';
import { LegalLinks } from './legal-links';
import { PaddleCheckout, type Charge } from './paddle-checkout';
import styles from './pay.module.css';
import { PaymentSummary } from './payment-summary';
import { needsOwner, placeOrder, type PlacedPurchase } from './place-order';

interface PayOrderProps {
  payment: Payment;
  /** The lines that a second payment will take. */
  rest: Line[];
  handOff?: HandOff;
  /** Told when the buyer commits to these lines, and when they step back. */
  onCommit?(committed: boolean): void;
}

type Step =
  | { name: 'address'; error?: string; changing?: boolean }
  | { name: 'ordering' | 'resuming' | 'leaving' }
  | { name: 'card'; purchase: PlacedPurchase; charge?: Charge };

/** One payment: the buyer's address, then the card. */
export function PayOrder({ payment, rest, handOff, onCommit }: PayOrderProps): ReactNode {
  const host = useHost();
  const lines = payment.entries.map(toOrderLine);
  const sessionEmail = useSessionStore((session) => session.email);
  const fixed = needsOwner(lines);
  const [resumed] = useState(() => {
    const earlier = findUnsettled(lines, handOff);
    return earlier?.order && (!fixed || earlier.email === sessionEmail) ? earlier : undefined;
  });
  const [given, setGiven] = useState(
    () => (findUnsettled(lines, handOff) ?? findFirstPayment(lines))?.email,
  );
  const [step, setStep] = useState<Step>(resumed ? { name: 'resuming' } : { name: 'address' });

  function confirm(purchase: PlacedPurchase): void {
    markPaid(purchase);
    setStep({ name: 'leaving' });
    host.navigate(orderPath(purchase.order), { replace: true });
  }

  function order(email: string): void {
    onCommit?.(true);
    placeOrder(host, { email, lines, rest, handOff }).then(
      (purchase) => {
        host.prefetch(`/order/${purchase.order.id}`);
        if (purchase.stage === 'paid') confirm(purchase);
        else setStep({ name: 'card', purchase });
      },
      (error: Error) => {
        setStep({ name: 'address', error: error.message });
        onCommit?.(false);
      },
    );
  }

  const resume = useEffectEvent(order);
  useEffect(() => {
    if (resumed) resume(resumed.email);
  }, [resumed]);

  return (
    <SummaryLayout
      summaryFirst
      summary={
        <PaymentSummary
          payment={payment}
          fromCart={!handOff}
          charge={step.name === 'card' ? step.charge : undefined}
        />
      }
    >
      <Card>
        {step.name === 'address' && step.error && (
          <Notice tone="danger" title="Your order could not be placed">
            {step.error} Nothing was charged, and your cart is as you left it.
          </Notice>
        )}
        {(step.name === 'address' || step.name === 'ordering') && (
          <EmailForm
            suggested={(fixed ? sessionEmail : (given ?? sessionEmail)) ?? ''}
            fixed={fixed}
            focus={step.name === 'address' && Boolean(step.changing)}
            busy={step.name === 'ordering'}
            onSubmit={(email) => {
              setGiven(email);
              setStep({ name: 'ordering' });
              order(email);
            }}
          />
        )}
        {(step.name === 'resuming' || step.name === 'leaving') && (
          <Loading label="Finding your order…" />
        )}
        {step.name === 'card' && (
          <>
            <div className={styles.between}>
              <p className={styles.address}>
                <span>Licences belong to</span> <strong>{step.purchase.email}</strong>
              </p>
              {!fixed && (
                <Button
                  variant="link"
                  aria-label="Change e-mail address"
                  onClick={() => {
                    setStep({ name: 'address', changing: true });
                    onCommit?.(false);
                  }}
                >
                  Change
                </Button>
              )}
            </div>
            <hr className={styles.rule} />
            <PaddleCheckout
              transactionId={step.purchase.order.transactionId}
              onCharge={(charge) =>
                setStep((now) => (now.name === 'card' ? { ...now, charge } : now))
              }
              onPaid={() => confirm(step.purchase)}
            />
          </>
        )}
      </Card>
      <LegalLinks />
    </SummaryLayout>
  );
}
