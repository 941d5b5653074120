import { useHost, useSession, useSettings } from '@aerodeck/module-kit';
import { signedAs } from '@aerodeck/module-kit/checkout';
import type { InvoiceRequest, IssuedInvoice } from '@aerodeck/module-kit/domain';
import { request } from '@aerodeck/module-kit/request';
import {
  ButtonLink,
  count,
  EmptyState,
  ExternalLink,
  isUnpaid,
  layout,
  Link,
  Loading,
  Notice,
} from '@aerodeck/module-kit/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { Buyer } from '../pay/use-buyer';
import { BuyerField } from './buyer-field';
import { InvoiceForm } from './invoice-form';

interface InvoiceCheckoutProps {
  buyer: Buyer | undefined;
  /** The accounts to choose from, where there is a choice. */
  all?: Buyer[];
  renews: boolean;
  suggested?: Partial<InvoiceRequest>;
  onOrder(invoice: InvoiceRequest, buyer: Buyer): Promise<void>;
}

/** Waits for a verified sign-in, and then takes the details of an invoice. */
export function InvoiceCheckout({ buyer, ...form }: InvoiceCheckoutProps): ReactNode {
  const { status, emailVerified } = useSession();
  const { pathname, search, hash } = useLocation();
  if (status === 'unavailable') {
    return (
      <EmptyState title="Sign-in is not available just now">
        An invoice needs an account. Please try again later, or pay by card.
      </EmptyState>
    );
  }
  if (status === 'unauthenticated') {
    const signIn = `/sign-in?${new URLSearchParams({ next: pathname + search + hash })}`;
    return (
      <EmptyState
        title="Sign in to pay by invoice"
        action={<ButtonLink to={signIn}>Sign in or sign up</ButtonLink>}
      >
        The invoice and its licences belong to an account. You come back here afterwards.
      </EmptyState>
    );
  }
  if (status === 'authenticated' && !emailVerified) {
    return (
      <EmptyState
        title="Verify your address first"
        action={<ButtonLink to="/my/security">Verify it</ButtonLink>}
      >
        We send invoices only to a verified address.
      </EmptyState>
    );
  }
  if (!buyer) return <Loading label="Checking your sign-in…" />;
  return <Details buyer={buyer} {...form} />;
}

function Details(props: InvoiceCheckoutProps & { buyer: Buyer }): ReactNode {
  const { buyer, all = [], renews, suggested, onOrder } = props;
  const host = useHost();
  const support = useSettings()?.supportUrl;
  const [earlier, setEarlier] = useState<IssuedInvoice[]>([]);
  const [failures, setFailures] = useState(0);
  const { accountId } = buyer;
  // Read again after a failure, as an order whose answer was lost shows up here.
  useEffect(() => {
    let current = true;
    void signedAs(accountId)
      .then((signed) => request(host, 'GET /api/invoices', signed))
      .catch(() => ({ invoices: [] }))
      .then(({ invoices }) => current && setEarlier(invoices));
    return () => void (current = false);
  }, [host, accountId, failures]);
  const unpaid = earlier.filter(isUnpaid).length;

  return (
    <>
      <BuyerField buyer={buyer} all={all} />
      {unpaid > 0 && (
        <Notice>
          You have <Link to="/my/orders">{count(unpaid, 'unpaid invoice')}</Link> already. This
          makes another.
        </Notice>
      )}
      <InvoiceForm
        suggested={{ ...earlier.find(({ to }) => to)?.to, ...suggested }}
        onOrder={(invoice) =>
          onOrder(invoice, buyer).catch((error: unknown) => {
            setFailures((before) => before + 1);
            throw error;
          })
        }
      >
        <ul className={`${layout.bullets} ${layout.note}`}>
          <li>You have 30 days to pay, by bank transfer or by card.</li>
          <li>
            The keys come when it is paid. If you need them sooner,{' '}
            <ExternalLink href={support}>ask us</ExternalLink> to release them.
          </li>
          {renews && <li>The term starts today, with the invoice. Renewals are invoiced too.</li>}
        </ul>
      </InvoiceForm>
    </>
  );
}
