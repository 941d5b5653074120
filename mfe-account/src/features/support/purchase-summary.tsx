import {
  formatPrice,
  type LicenceQuote,
  type LicenceQuoteRequest,
} from '@aerodeck/module-kit/domain';
import { useCatalogue } from '@aerodeck/module-kit';
import { Loaded, useRequest } from '@aerodeck/module-kit/data';
import { formatDate, formatLastDay, layout, Price } from '@aerodeck/module-kit/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Amount } from '../../components/amounts';
import { CheckoutButton } from './checkout-button';

const sum = (amounts: number[]): number => amounts.reduce((total, cents) => total + cents, 0);

export function PurchaseSummary({ requests }: { requests: LicenceQuoteRequest[] }): ReactNode {
  const catalogue = useCatalogue();
  const request = useRequest();
  const query = useQuery({
    queryKey: ['licence-quotes', requests],
    queryFn: ({ signal }) =>
      Promise.all(requests.map((body) => request('POST /api/licence-quotes', { body, signal }))),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <Loaded query={query} what="the price">
      {(quotes) => (
        <>
          {catalogue && (
            <CheckoutButton
              catalogue={catalogue}
              lines={quotes.map(({ line }) => line)}
              items={itemise(quotes)}
              disabled={query.isPlaceholderData || query.isError}
            >
              <Renewal quotes={quotes} />
            </CheckoutButton>
          )}
          <p className={layout.note}>Prices are excluding VAT.</p>
        </>
      )}
    </Loaded>
  );
}

function itemise(quotes: LicenceQuote[]): Amount[] {
  return quotes
    .flatMap(({ quote }) => quote.items)
    .map(({ title, quantity, amount }) => ({
      label: title,
      detail: `${quantity} × ${formatPrice(amount)}`,
      cents: quantity * amount,
    }));
}

function Renewal({ quotes }: { quotes: LicenceQuote[] }): ReactNode {
  const renewals = quotes.flatMap(({ quote }) => quote.renewal ?? []);
  const ends = quotes.flatMap(({ licences }) => licences.map(({ paidUntil }) => paidUntil)).sort();
  const dates = [...new Set(ends.map(formatLastDay))];
  const firstRenewalAt = quotes[0]?.firstRenewalAt;
  const isSupport = quotes[0]?.line.secondaryQuantity !== undefined;
  if (!renewals[0] || !firstRenewalAt) return null;
  return (
    <p className={layout.note}>
      {isSupport ? 'Support will run' : 'Paid'} until {dates[0]}
      {dates.length > 1 && ' or later'}. It renews at{' '}
      <Price amount={sum(renewals.map(({ amount }) => amount))} per={renewals[0].interval} />, first
      charged on {formatDate(firstRenewalAt)}. Each renewal adds to the end, and you can cancel at
      any time.
    </p>
  );
}
