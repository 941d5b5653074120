import { formatPrice, type LicenceQuote, type LicenceQuoteRequest } from '@aerodeck/shared-domain';
import { Price } from '@aerodeck/shared-ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Amounts } from '../../components/amounts';
import layout from '../../components/layout.module.css';
import { Loaded } from '../../components/loaded';
import { useRequest } from '../../customer/use-request';
import { formatDate } from '../../text/format-date';
import { CheckoutButton } from './checkout-button';

const sum = (amounts: number[]): number => amounts.reduce((total, cents) => total + cents, 0);

export function PurchaseSummary({ requests }: { requests: LicenceQuoteRequest[] }): ReactNode {
  const request = useRequest();
  const query = useQuery({
    queryKey: ['licence-quotes', requests],
    queryFn: ({ signal }) =>
      Promise.all(
        requests.map((body) => request<LicenceQuote>('POST /api/licence-quotes', { body, signal })),
      ),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <Loaded query={query} what="the price">
      {(quotes) => (
        <>
          <div aria-live="polite" className={layout.stack}>
            <Itemised quotes={quotes} />
            <Renewal quotes={quotes} />
          </div>
          <CheckoutButton
            lines={quotes.map(({ line }) => line)}
            disabled={query.isPlaceholderData || query.isError}
          />
          <p className={layout.note}>Prices are excluding VAT.</p>
        </>
      )}
    </Loaded>
  );
}

function Itemised({ quotes }: { quotes: LicenceQuote[] }): ReactNode {
  const items = quotes
    .flatMap(({ quote }) => quote.items)
    .map(({ title, quantity, amount }) => ({
      label: title,
      detail: `${quantity} × ${formatPrice(amount)}`,
      cents: quantity * amount,
    }));
  const total = sum(quotes.map(({ quote }) => quote.total));
  return <Amounts rows={[...items, { label: 'Due today', cents: total, isTotal: true }]} />;
}

function Renewal({ quotes }: { quotes: LicenceQuote[] }): ReactNode {
  const renewals = quotes.flatMap(({ quote }) => quote.renewal ?? []);
  const ends = quotes.flatMap(({ licences }) => licences.map(({ paidUntil }) => paidUntil)).sort();
  const dates = [...new Set(ends.map(formatDate))];
  if (!renewals[0]) return null;
  return (
    <p className={layout.note}>
      Support will run until {dates[0]}
      {dates.length > 1 && ' or later'}. It renews at{' '}
      <Price amount={sum(renewals.map(({ amount }) => amount))} per={renewals[0].interval} />, and
      you can cancel at any time.
    </p>
  );
}
