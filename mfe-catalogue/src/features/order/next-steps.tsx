import { toCartLine, useCart, type CartLine } from '@aerodeck/shared-domain/cart';
import { useCatalogue } from '@aerodeck/shared-domain/contract';
import { useSessionStore } from '@aerodeck/shared-domain/session';
import { ButtonLink, Card, Link, Notice, Price } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';
import { priceCart } from '../cart/price-cart';
import { payPath } from '../hand-off/hand-off';
import { ReturnLink } from '../hand-off/return-link';
import styles from './order.module.css';
import { findByOrder, findHandedRest } from './purchases';

/** What is left to do after an order: a second payment, and the way back to another site. */
export function AfterOrder({ orderId }: { orderId: string }): ReactNode {
  const purchase = findByOrder(orderId);
  const cart = useCart((state) => state.lines);
  const lines = purchase?.handOff ? findHandedRest(purchase).map(toCartLine) : cart;
  return (
    <>
      <RemainingPayment lines={lines} to={payPath(purchase?.handOff, lines)} />
      <ReturnLink handOff={purchase?.handOff} />
    </>
  );
}

function RemainingPayment({ lines, to }: { lines: CartLine[]; to: string }): ReactNode {
  const catalogue = useCatalogue();
  const [payment] = catalogue ? priceCart(catalogue, lines).payments : [];
  if (!payment) return null;
  const { total, renewal } = payment.quote;
  return (
    <Notice
      title="There is more in your cart"
      action={<ButtonLink to={to}>Pay for the rest</ButtonLink>}
    >
      Your {renewal?.interval ?? 'other'} items are not paid yet: <Price amount={total} />,
      excluding VAT.
    </Notice>
  );
}

export function AccountInvitation({ email }: { email: string }): ReactNode {
  const isOwner = useSessionStore(
    (session) =>
      session.status === 'authenticated' && session.email?.toLowerCase() === email.toLowerCase(),
  );
  return (
    <Card as="section" className={styles.invitation}>
      <h2>Keep your licences in one place</h2>
      {isOwner ? (
        <div className={styles.actions}>
          <ButtonLink to="/licenses" variant="secondary">
            View my licences
          </ButtonLink>
        </div>
      ) : (
        <>
          <p>
            Sign up with <strong>{email}</strong> to find your keys, invoices and subscriptions at
            any time.
          </p>
          <div className={styles.actions}>
            <ButtonLink to="/sign-in?view=signUp&next=/licenses" variant="secondary">
              Create your account
            </ButtonLink>
            <Link to="/licenses">I already have one</Link>
          </div>
        </>
      )}
    </Card>
  );
}
