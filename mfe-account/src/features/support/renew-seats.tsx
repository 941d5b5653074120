import { useCatalogue, useQueryText } from '@aerodeck/module-kit';
import { Loaded } from '@aerodeck/module-kit/data';
import { billingInterval, findProduct, type Licence } from '@aerodeck/module-kit/domain';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { ButtonLink, EmptyState, layout } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { describeEnd } from '../licences/describe-state';
import { useIntervalChoice } from './interval-choice';
import { LicencePurchase } from './licence-purchase';
import { quoteRequests } from './quote-requests';
import { useChoice } from './use-choice';
import { useOwned } from './use-owned';

/** The query may name a `licence` to tick, or a `product` to keep to. */
export function RenewSeats(): ReactNode {
  const catalogue = useCatalogue();
  const query = useQueryText();
  const [licenceId, only] = [query('licence'), query('product')];
  const seats = useOwned('trainer');
  const eligible =
    seats.data?.filter(({ state, product }) => state.canExtend && product === (only ?? product)) ??
    [];
  const expired = eligible.filter(({ status }) => status === 'expired');
  const [chosen, choose] = useChoice(eligible, licenceId ?? null, expired);
  const first = eligible.find(({ id }) => id === licenceId) ?? eligible[0];
  const plan = catalogue && first && findProduct(catalogue, first.product);
  const [interval, radios] = useIntervalChoice((plan && billingInterval(plan)) ?? 'annual');

  return (
    <Loaded query={seats} what="your seats">
      {() =>
        eligible.length === 0 ? (
          <EmptyState
            title="No seat to renew"
            action={<ButtonLink to="/subscriptions">See your subscriptions</ButtonLink>}
          >
            A trainer seat is renewed here once no subscription pays for it. If its last payment
            failed, update the card of its subscription instead.
          </EmptyState>
        ) : (
          <LicencePurchase
            licences={eligible}
            eligible={eligible}
            describe={describeSeat}
            chosen={chosen}
            onChoose={choose}
            requests={quoteRequests(catalogue, chosen, interval)}
          >
            {radios}
            <p className={layout.note}>
              Each seat keeps its key, its student and its devices. You pay nothing for the time
              since it ended, and a seat that still works is renewed from its end.
            </p>
          </LicencePurchase>
        )
      }
    </Loaded>
  );
}

function describeSeat(seat: Licence): ReactNode {
  const { holder, subscriptionId, state } = seat;
  return (
    <>
      {describeEnd(seat)}.
      {holder && (
        <span translate="no">
          {' '}
          {holder.name ?? displayAddress(holder.email)}
          {holder.className && `, ${holder.className}`}.
        </span>
      )}
      {state.nextPayment
        ? ' This replaces its present subscription.'
        : subscriptionId && ' You can also resume its subscription, and pay nothing today.'}
    </>
  );
}
