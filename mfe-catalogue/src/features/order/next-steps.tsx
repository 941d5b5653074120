import type { Catalogue } from '@aerodeck/module-kit/domain';
import { toCartLine, useCart, type CartLine } from '@aerodeck/module-kit/cart';
import {
  findByOrder,
  grandTotal,
  isFor,
  isPaid,
  payPath,
  priceCart,
  useCartCode,
  useOwnCart,
  usePurchases,
  type HandOff,
} from '@aerodeck/module-kit/checkout';
import { useCatalogue } from '@aerodeck/module-kit';
import { sameAddress } from '@aerodeck/module-kit/readers';
import { useSessionStore } from '@aerodeck/module-kit/session';
import { ButtonLink, Card, Link, Notice, Price } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { ReturnLink } from '../hand-off/return-link';
import styles from './order.module.css';

/** What is left to do after an order: a second payment, and the way back to another site. */
export function AfterOrder({ orderId }: { orderId: string }): ReactNode {
  const catalogue = useCatalogue();
  const purchase = findByOrder(orderId);
  const cart = useCart((state) => state.lines);
  const restIsPaid = usePurchases().some(
    (other) => purchase && isPaid(other) && isFor(other, purchase.rest, purchase.handOff),
  );
  const lines = !purchase?.handOff ? cart : restIsPaid ? [] : purchase.rest.map(toCartLine);
  return (
    <>
      {catalogue && (
        <RemainingPayment catalogue={catalogue} lines={lines} handOff={purchase?.handOff} />
      )}
      <ReturnLink handOff={purchase?.handOff} />
    </>
  );
}

interface RemainingPaymentProps {
  catalogue: Catalogue;
  lines: CartLine[];
  handOff: HandOff | undefined;
}

function RemainingPayment({ catalogue, lines, handOff }: RemainingPaymentProps): ReactNode {
  const own = useOwnCart(catalogue, handOff ? [] : lines);
  // The payment page leaves no line of a hand-off out: it asks the owner to sign in.
  const listed = handOff ? priceCart(catalogue, lines) : own;
  const { payments, checking } = useCartCode(listed.payments, { handOff });
  if (own.checking || checking || payments.length === 0) return null;
  const interval = payments.length === 1 ? payments[0]?.quote.renewal?.interval : undefined;
  return (
    <Notice
      title="There is more in your cart"
      action={<ButtonLink to={payPath(handOff, lines)}>Pay for the rest</ButtonLink>}
    >
      Your {interval ?? 'other'} items are not paid yet: <Price amount={grandTotal(payments)} />,
      excluding VAT.
    </Notice>
  );
}

export function AccountInvitation({ email }: { email: string }): ReactNode {
  const isOwner = useSessionStore(
    (session) => session.status === 'authenticated' && sameAddress(session.email ?? '', email),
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
            Sign up with <strong translate="no">{email}</strong> to find your keys, invoices and
            subscriptions at any time.
          </p>
          <div className={styles.actions}>
            <ButtonLink
              to="/sign-in?view=signUp&next=/licenses"
              state={{ signInAs: email }}
              variant="secondary"
            >
              Create your account
            </ButtonLink>
            <Link to="/licenses" state={{ signInAs: email }}>
              I already have one
            </Link>
          </div>
        </>
      )}
    </Card>
  );
}
