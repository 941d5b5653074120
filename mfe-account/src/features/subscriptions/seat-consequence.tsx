import {
  cheaperLargerOrder,
  findProduct,
  formatPrice,
  type SeatPreview,
  type Subscription,
} from '@aerodeck/module-kit/domain';
import { useCatalogue } from '@aerodeck/module-kit';
import { count, formatDate, layout, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { Amounts } from '../../components/amounts';

interface SeatConsequenceProps {
  preview: SeatPreview;
  subscription: Subscription;
  product: string;
}

export function SeatConsequence({
  preview,
  subscription,
  product,
}: SeatConsequenceProps): ReactNode {
  const { seats, currentSeats, resumedSeats, newSeats, dueNow, dueNowWithTax } = preview;
  const catalogue = useCatalogue();
  const sold = catalogue && findProduct(catalogue, product);
  const cheaper = sold && cheaperLargerOrder(sold, seats);
  const date = formatDate(preview.nextPayment.date);
  const isInvoiced = subscription.invoicing && dueNow > 0;
  const period = subscription.interval === 'annual' ? 'year' : 'month';
  return (
    <>
      <Amounts
        rows={[
          {
            label: 'Price of a seat',
            detail: `per ${period}, excluding VAT`,
            cents: preview.unitAmount,
          },
          {
            label: 'Next payment',
            detail: `on ${date}, excluding VAT`,
            cents: preview.nextPayment.amount,
          },
          {
            label: isInvoiced ? 'Invoiced now, due in 30 days' : 'Due now',
            detail:
              dueNow > 0
                ? `${formatPrice(dueNow)} for the rest of this period, plus VAT`
                : undefined,
            cents: dueNowWithTax,
            isTotal: true,
          },
        ]}
      />
      {seats > currentSeats && (
        <p className={layout.note}>
          {newSeats > 0 &&
            `You get ${count(newSeats, 'new key')}${isInvoiced ? ' when the invoice is paid' : ''}. `}
          {isInvoiced && `If it is still unpaid on ${date}, it is cancelled. `}
          {resumedSeats > 0 &&
            `${count(resumedSeats, 'stopped seat')} will renew again, at no charge today. `}
        </p>
      )}
      {cheaper && (
        <Notice>
          {cheaper.quantity} seats cost less than {seats}: {formatPrice(cheaper.total)} per {period}
          .
        </Notice>
      )}
    </>
  );
}
