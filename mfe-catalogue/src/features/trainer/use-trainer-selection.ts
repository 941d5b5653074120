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
} from '@aerodeck/module-kit/domain';
import { useHydrated, useQueryText } from '@aerodeck/module-kit';
import { useEffect } from 'react';
import { useSelectionId } from '../buy/use-selection-id';
import { trainerPath, type TrainerChoices } from '../configurator/configurator-path';
import { findOption } from '../configurator/options';
import { useAircraftParam } from '../configurator/use-aircraft-param';
import { useSelection } from '../configurator/use-selection';
import { lastTrainer } from './last-trainer';

export function useTrainerSelection(): [TrainerChoices, (change: Partial<TrainerChoices>) => void] {
  const hydrated = useHydrated();
  const selectionId = useSelectionId();
  const aircraft = useAircraftParam();
  const query = useQueryText();
  const platform = query('platform');
  const quantity = query('quantity');
  const [choices, choose] = useSelection<TrainerChoices>(
    { aircraft, quantity: 1 },
    {
      aircraft,
      platform: platform?.toLowerCase() === 'win' ? 'Windows' : findOption(platforms, platform),
      licenceType: findOption(licenceTypes, query('licence') ?? query('license')),
      interval: findOption(billingIntervals, query('subscription')),
      quantity: quantity === undefined ? undefined : parseQuantity(quantity),
    },
    trainerPath,
  );
  useEffect(() => {
    if (hydrated) lastTrainer.write({ choices, selectionId });
  }, [hydrated, choices, selectionId]);
  return [choices, choose];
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
