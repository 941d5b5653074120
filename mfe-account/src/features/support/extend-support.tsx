import type { BillingInterval, Licence } from '@aerodeck/module-kit/domain';
import { useCatalogue, useShop } from '@aerodeck/module-kit';
import { Loaded } from '@aerodeck/module-kit/data';
import { suitePath } from '@aerodeck/module-kit/storefront';
import { ButtonLink, count, EmptyState, formatLastDay, layout } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { useIntervalChoice } from './interval-choice';
import { LicencePurchase } from './licence-purchase';
import { quoteRequests } from './quote-requests';
import { useChoice } from './use-choice';
import { useOwned } from './use-owned';

interface ExtendSupportProps {
  initialInterval: BillingInterval | undefined;
  licenceId: string | null;
}

export function ExtendSupport({
  initialInterval = 'annual',
  licenceId,
}: ExtendSupportProps): ReactNode {
  const { brand } = useShop();
  const catalogue = useCatalogue();
  const suites = useOwned('suite');
  const [interval, radios] = useIntervalChoice(initialInterval);
  const eligible = suites.data?.filter(({ state }) => state.canExtend) ?? [];
  const [chosen, choose] = useChoice(eligible, licenceId);

  return (
    <Loaded query={suites} what="your licences">
      {(licences) =>
        licences.length === 0 ? (
          <EmptyState
            title="No Suite to extend"
            action={<ButtonLink to={suitePath(brand)}>See the Suites</ButtonLink>}
          >
            Support is extended for a Suite that you own. If you have one, sign in with the address
            that its key was sent to.
          </EmptyState>
        ) : (
          <LicencePurchase
            licences={licences}
            eligible={eligible}
            describe={describeSupport}
            chosen={chosen}
            onChoose={choose}
            requests={quoteRequests(catalogue, chosen, interval)}
          >
            {radios}
            <p className={layout.note}>
              Your keys stay the same. Each full month since support ended is charged once as a
              catch-up, which brings you the updates of that time. Support that is still running is
              extended from its end.
            </p>
          </LicencePurchase>
        )
      }
    </Loaded>
  );
}

function describeSupport({ state, monthsLapsed }: Licence): string {
  const date = formatLastDay(state.endsAt);
  if (state.nextPayment?.overdue) return `Its renewal is overdue. It is paid until ${date}.`;
  if (!state.canExtend) return `Support already renews. It is paid until ${date}.`;
  if (monthsLapsed === null) return `Support runs until ${date}.`;
  const lapse =
    monthsLapsed === 0 ? 'nothing to catch up' : `${count(monthsLapsed, 'month')} lapsed`;
  const replaces = state.nextPayment ? ' This replaces its present subscription.' : '';
  return `Support ended on ${date}: ${lapse}.${replaces}`;
}
