import {
  billingIntervals,
  findProduct,
  licenceTypes,
  parseQuantity,
  platforms,
  trainerKey,
  type Catalogue,
  type TrainerProduct,
  type TrainerSelection,
} from '@aerodeck/shared-domain';
import { useSearchParams } from 'react-router-dom';
import { findOption } from '../configurator/options';
import { useAircraftParam } from '../configurator/use-aircraft-param';
import { useSelection } from '../configurator/use-selection';

type Selection = Partial<TrainerSelection> & { quantity: number };

export function useTrainerSelection(): [Selection, (change: Partial<Selection>) => void] {
  const aircraft = useAircraftParam();
  const [query] = useSearchParams();
  const platform = query.get('platform');
  const quantity = query.get('quantity');
  return useSelection<Selection>(
    { aircraft, quantity: 1 },
    {
      aircraft,
      platform: platform?.toLowerCase() === 'win' ? 'Windows' : findOption(platforms, platform),
      licenceType: findOption(licenceTypes, query.get('licence')),
      interval: findOption(billingIntervals, query.get('subscription')),
      quantity: quantity === null ? undefined : parseQuantity(quantity),
    },
  );
}

export function isComplete(selection: Partial<TrainerSelection>): selection is TrainerSelection {
  const { aircraft, platform, licenceType, interval } = selection;
  return Boolean(aircraft && platform && licenceType && interval);
}

export function findTrainer(
  catalogue: Catalogue | undefined,
  selection: Partial<TrainerSelection>,
): TrainerProduct | undefined {
  const product =
    catalogue && isComplete(selection) ? findProduct(catalogue, trainerKey(selection)) : undefined;
  return product?.kind === 'trainer' ? product : undefined;
}
