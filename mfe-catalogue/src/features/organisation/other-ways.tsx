import { useHost } from '@aerodeck/module-kit';
import type { CartEntry, Payment } from '@aerodeck/module-kit/checkout';
import { billingInterval } from '@aerodeck/module-kit/domain';
import { layout, Link } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';

export const isMonthly = ({ product }: CartEntry): boolean =>
  billingInterval(product) === 'monthly';

/** Leads from the cart or the card payment to the same lines as a quote or an invoice. */
export function OtherWays({ payments }: { payments: Payment[] }): ReactNode {
  const canInvoice = !payments.every(({ entries }) => entries.every(isMonthly));
  const { hash } = useLocation();
  // Another site's cart reaches the shop through its checkout, where these are offered.
  if (useHost().isEmbedded) return null;
  return (
    <p className={layout.note}>
      For a school or company: <Link to={`/pay?as=quote${hash}`}>get a quote</Link>
      {canInvoice && (
        <>
          {' '}
          or <Link to={`/pay?as=invoice${hash}`}>pay by invoice</Link>
        </>
      )}
      .
    </p>
  );
}

export function BackToCard(): ReactNode {
  return (
    <p className={layout.note}>
      <Link to={`/pay${useLocation().hash}`}>Pay by card instead</Link>
    </p>
  );
}
