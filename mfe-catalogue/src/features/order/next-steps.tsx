import { useCart } from '@aerodeck/shared-domain/cart';
import { useCatalogue } from '@aerodeck/shared-domain/contract';
import { useSessionStore } from '@aerodeck/shared-domain/session';
import { ButtonLink, Card, Link, Notice, Price } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';
import { priceCart } from '../cart/price-cart';
import styles from './order.module.css';

export function RemainingPayment(): ReactNode {
  const catalogue = useCatalogue();
  const lines = useCart((cart) => cart.lines);
  const [payment] = catalogue ? priceCart(catalogue, lines).payments : [];
  if (!payment) return null;
  const { total, renewal } = payment.quote;
  return (
    <Notice
      title="There is more in your cart"
      action={<ButtonLink to="/pay">Pay for the rest</ButtonLink>}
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
