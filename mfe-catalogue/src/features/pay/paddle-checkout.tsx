import { useHost } from '@aerodeck/module-kit';
import { Loading, Notice } from '@aerodeck/module-kit/ui';
import {
  CheckoutEventNames,
  initializePaddle,
  type CheckoutEventsData,
  type CheckoutSettings,
  type Paddle,
  type PaddleEventData,
} from '@paddle/paddle-js';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import styles from './pay.module.css';

/** What Paddle will charge, in cents. Only Paddle knows the buyer's VAT. */
export interface Charge {
  net: number;
  vat: number;
  credit: number;
  due: number;
  renewal: number | undefined;
  items: { name: string; quantity: number; net: number }[];
}

interface PaddleCheckoutProps {
  transactionId: string;
  onCharge(charge: Charge): void;
  onPaid(): void;
  /** The form has refused the transaction or a payment. */
  onTrouble?(): void;
}

/** `refused`: Paddle answered, but will not take this transaction. `failed`: it did not answer. */
type FormState = 'loading' | 'ready' | 'refused' | 'failed';

const frameTarget = 'aerodeck-paddle-checkout';
const settings: CheckoutSettings = {
  displayMode: 'inline',
  variant: 'one-page',
  frameTarget,
  frameInitialHeight: 450,
  frameStyle: 'width: 100%; min-width: 286px; background-color: transparent; border: none;',
  allowLogout: false,
  showAddDiscounts: false,
  allowDiscountRemoval: false,
};
const patienceMs = 20_000;
const troubles = [
  CheckoutEventNames.CHECKOUT_ERROR,
  CheckoutEventNames.CHECKOUT_PAYMENT_ERROR,
  CheckoutEventNames.CHECKOUT_PAYMENT_FAILED,
];

/** Paddle's inline card form for one transaction. Paddle's types go no further than this file. */
export function PaddleCheckout({
  transactionId,
  onCharge,
  onPaid,
  onTrouble,
}: PaddleCheckoutProps): ReactNode {
  const host = useHost();
  const { environment, clientToken } = host.settings.paddle;
  const { pathname, search, hash } = useLocation();
  const [state, setState] = useState<FormState>('loading');

  const onEvent = useEffectEvent(({ name, data }: PaddleEventData) => {
    if (data?.transaction_id && data.transaction_id !== transactionId) return;
    if (data?.totals) onCharge(toCharge(data));
    if (name === CheckoutEventNames.CHECKOUT_COMPLETED) onPaid();
    else if (name === CheckoutEventNames.CHECKOUT_LOADED) setState('ready');
    else if (name === CheckoutEventNames.CHECKOUT_ERROR) setState('refused');
    if (name && troubles.includes(name)) onTrouble?.();
  });

  useEffect(() => {
    let active = true;
    let paddle: Paddle | undefined;
    const giveUp = (): void => setState((now) => (now === 'loading' ? 'failed' : now));
    const timer = setTimeout(giveUp, patienceMs);
    initializePaddle({
      environment,
      token: clientToken,
      // Paddle.js opens a `_ptxn` link by itself, with these settings.
      checkout: { settings },
      eventCallback: (event) => active && onEvent(event),
    })
      .then((loaded) => {
        if (!active) return;
        paddle = loaded;
        paddle?.Checkout.open({ transactionId, settings });
      })
      .catch(giveUp);
    return () => {
      active = false;
      clearTimeout(timer);
      paddle?.Checkout.close();
    };
  }, [environment, clientToken, transactionId]);

  const broken = state === 'refused' || state === 'failed';
  return (
    <>
      {broken && (
        <Notice
          tone="danger"
          title="The payment form could not be opened"
          action={
            // The library remembers a failed load, so only a new page can try again.
            <a className={styles.reload} href={host.href(`${pathname}?${nextTry(search)}${hash}`)}>
              Reload this page
            </a>
          }
        >
          {state === 'refused'
            ? 'The payment may have been made already, or have expired.'
            : 'Check your connection and any content blocker, then try again.'}
        </Notice>
      )}
      <div className={styles.frame} hidden={state === 'failed'}>
        {state === 'loading' && <Loading label="Opening the secure payment form…" />}
        <div className={frameTarget} />
      </div>
    </>
  );
}

function toCharge({ totals, recurring_totals: recurring, items }: CheckoutEventsData): Charge {
  const cents = (euros: number): number => Math.round(euros * 100);
  return {
    net: cents(totals.total) - cents(totals.tax),
    vat: cents(totals.tax),
    credit: cents(totals.credit ?? 0),
    due: cents(totals.balance ?? totals.total),
    renewal: recurring ? cents(recurring.total) : undefined,
    items: items.map((item) => ({
      name: item.price_name ?? item.product.name,
      quantity: item.quantity,
      net: cents(item.totals.total) - cents(item.totals.tax),
    })),
  };
}

// A link to the same address with a fragment would only scroll, so the query changes each time.
function nextTry(search: string): URLSearchParams {
  const query = new URLSearchParams(search);
  query.set('try', String((Number(query.get('try')) || 1) + 1));
  return query;
}
