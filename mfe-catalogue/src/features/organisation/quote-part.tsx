import { useHost } from '@aerodeck/module-kit';
import { reservedMinutes } from '@aerodeck/module-kit/codes';
import { formatPrice, type Quotation } from '@aerodeck/module-kit/domain';
import { ApiError, request } from '@aerodeck/module-kit/request';
import {
  Button,
  ButtonLink,
  Card,
  formatDate,
  layout,
  Loading,
  Notice,
} from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ChargeTotals } from '../pay/charge-totals';
import { PaddleCheckout, type Charge } from '../pay/paddle-checkout';
import { Amount, Amounts, Rule, SmallPrint } from '../summary/amounts';
import { QuoteByInvoice } from './quote-by-invoice';

type Part = Quotation['parts'][number];

interface QuotePartProps {
  quotation: Quotation;
  part: Part;
  index: number;
  /** The card form has taken its payment, and the shop may not have heard yet. */
  isAwaited: boolean;
  onPaid(): void;
  onRefused(): void;
}

/** One payment of a quote: what it buys, and the ways to pay it. */
export function QuotePart(props: QuotePartProps): ReactNode {
  const { quotation, part, index, isAwaited, onPaid, onRefused } = props;
  const { rows, total, renewal, status } = part;
  const { id, parts } = quotation;
  const host = useHost();
  const byInvoice = useSearchParams()[0].get('invoice') === String(index) && status === 'open';
  const [card, setCard] = useState<{ busy?: boolean; refusal?: string; transactionId?: string }>(
    {},
  );
  const [charge, setCharge] = useState<Charge>();
  const isPayable = status === 'open' || status === 'invoiced';
  const isPaying = isPayable && !isAwaited && card.transactionId;

  function payByCard(): void {
    setCard({ busy: true });
    request(host, 'POST /api/quotations/{id}/orders', {
      params: { id },
      body: { part: index },
    }).then(
      ({ transactionId }) => setCard({ transactionId }),
      (error: unknown) => {
        setCard({ refusal: error instanceof ApiError ? error.message : 'Please try again.' });
        onRefused();
      },
    );
  }

  const title = parts.length > 1 ? `Payment ${index + 1} of ${parts.length}` : 'Items';
  return (
    <Card as="section" aria-label={title}>
      <h2>{title}</h2>
      <Amounts>
        {rows.map(({ title, quantity, unitAmount, amount }, row) => (
          <Amount
            key={row}
            label={title}
            detail={`${quantity.toLocaleString('en')} × ${formatPrice(unitAmount)}`}
            cents={amount}
          />
        ))}
      </Amounts>
      <Rule />
      {isPaying && charge ? (
        <ChargeTotals charge={charge} interval={renewal?.interval} />
      ) : (
        <Amounts>
          <Amount total label="Total" detail="excluding VAT" cents={total} />
          {renewal && <Amount label="Renews at" cents={renewal.amount} per={renewal.interval} />}
        </Amounts>
      )}
      {isAwaited && isPayable ? (
        <Loading label="Confirming the payment…" />
      ) : (
        <Standing part={part} email={quotation.email} />
      )}
      {card.refusal && isPayable && <Notice tone="danger">{card.refusal}</Notice>}
      {isPaying && (
        <>
          {status === 'open' && (
            <SmallPrint>
              Enter your organisation and VAT number here too, to have them on the invoice.
              {renewal && ' Renewals are charged to this card, until they are cancelled.'}
            </SmallPrint>
          )}
          <PaddleCheckout transactionId={isPaying} onCharge={setCharge} onPaid={onPaid} />
          {/* The form does not tell the page when the reservation of a limited code has run out. */}
          {status === 'open' && part.code && (
            <SmallPrint>
              With a discount code, this form may expire after {reservedMinutes} minutes.{' '}
              <Button variant="link" onClick={payByCard}>
                Open it again
              </Button>
            </SmallPrint>
          )}
        </>
      )}
      {byInvoice && !isPaying && <QuoteByInvoice quotation={quotation} index={index} />}
      {isPayable && !isAwaited && !isPaying && (
        <div className={layout.actions}>
          <Button
            variant={byInvoice || status === 'invoiced' ? 'secondary' : 'primary'}
            busy={card.busy}
            onClick={payByCard}
          >
            Pay by card
          </Button>
          {status === 'open' && !byInvoice && renewal?.interval !== 'monthly' && (
            <ButtonLink variant="secondary" to={`/pay?quote=${id}&invoice=${index}`}>
              Pay by invoice
            </ButtonLink>
          )}
        </div>
      )}
    </Card>
  );
}

function Standing({ part: { status, invoice }, email }: { part: Part; email: string }): ReactNode {
  const address = <span translate="no">{email}</span>;
  switch (status) {
    case 'open':
      return null;
    case 'expired':
      return (
        <Notice tone="warning" title="This quote has expired">
          Its prices no longer hold. Put the items in the cart for a new one.
        </Notice>
      );
    case 'invoiced':
      return (
        <Notice title="Ordered by invoice">
          Invoice {invoice?.number} is due on {invoice && formatDate(invoice.dueAt)}. Pay it by bank
          transfer, or here by card.
        </Notice>
      );
    case 'paid':
      return (
        <Notice tone="success" title="Paid, thank you">
          The keys have gone to {address}.
        </Notice>
      );
    case 'held':
      return (
        <Notice tone="warning" title="Paid, and being checked">
          Please do not pay again. We will write to {address}.
        </Notice>
      );
    case 'refunded':
      return <Notice tone="neutral">This was paid and then refunded.</Notice>;
  }
}
