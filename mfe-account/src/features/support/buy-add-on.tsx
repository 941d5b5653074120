import { useShop } from '@aerodeck/module-kit';
import { Loaded } from '@aerodeck/module-kit/data';
import type { AddOnProduct } from '@aerodeck/module-kit/domain';
import { suitePath } from '@aerodeck/module-kit/storefront';
import { ButtonLink, EmptyState, formatDate, layout } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { LicencePurchase } from './licence-purchase';
import { useChoice } from './use-choice';
import { useOwned } from './use-owned';

interface BuyAddOnProps {
  addOn: AddOnProduct;
  licenceId: string | null;
}

export function BuyAddOn({ addOn, licenceId }: BuyAddOnProps): ReactNode {
  const { brand } = useShop();
  const suites = useOwned('suite');
  const eligible = suites.data?.filter((suite) => suite.availableAddOns.includes(addOn.key)) ?? [];
  const [chosen, choose] = useChoice(eligible, licenceId);
  const licenceIds = chosen.map(({ id }) => id);

  return (
    <Loaded query={suites} what="your licences">
      {() =>
        eligible.length === 0 ? (
          <EmptyState
            title="No Suite to add it to"
            action={
              <ButtonLink to={`${suitePath(brand)}/${addOn.aircraft}`}>See the Suite</ButtonLink>
            }
          >
            None of your licences can take the {addOn.title}: they have it already, or are for
            another aircraft.
          </EmptyState>
        ) : (
          <LicencePurchase
            licences={eligible}
            eligible={eligible}
            describe={({ purchasedAt }) => `Bought on ${formatDate(purchasedAt)}.`}
            chosen={chosen}
            onChoose={choose}
            requests={licenceIds.length > 0 ? [{ product: addOn.key, licenceIds }] : []}
          >
            <p className={layout.note}>
              You pay once for each licence, and its key stays the same.
            </p>
          </LicencePurchase>
        )
      }
    </Loaded>
  );
}
