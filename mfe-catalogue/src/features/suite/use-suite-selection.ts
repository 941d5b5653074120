import {
  comparableKey,
  findProduct,
  parseQuantity,
  suiteConfigurations,
  suiteKey,
  type SuiteProduct,
} from '@aerodeck/module-kit/domain';
import { useCatalogue, useQueryText } from '@aerodeck/module-kit';
import { suitePath, type SuiteChoices } from '../configurator/configurator-path';
import { findOption } from '../configurator/options';
import { useAircraftParam } from '../configurator/use-aircraft-param';
import { useSelection } from '../configurator/use-selection';

interface SuiteState extends SuiteChoices {
  product: SuiteProduct | undefined;
  choose(change: Partial<SuiteChoices>): void;
}

export function useSuiteSelection(): SuiteState {
  const catalogue = useCatalogue();
  const aircraft = useAircraftParam();
  const query = useQueryText();
  const quantity = query('quantity');
  const [selection, choose] = useSelection<SuiteChoices>(
    { aircraft: aircraft ?? 'B738', configuration: 'neo and ceo', addOns: [], quantity: 1 },
    {
      aircraft,
      configuration: findOption(suiteConfigurations, query('configuration')),
      addOns: query('addOns')?.split(','),
      quantity: quantity === undefined ? undefined : parseQuantity(quantity),
    },
    suitePath,
  );

  function resolve(wanted: SuiteChoices): Pick<SuiteState, 'product' | 'addOns'> {
    const found = catalogue && findProduct(catalogue, suiteKey(wanted));
    const product = found?.kind === 'suite' ? found : undefined;
    const codes = wanted.addOns.map(comparableKey);
    return {
      product,
      addOns: product?.offeredAddOns.filter((key) => codes.includes(comparableKey(key))) ?? [],
    };
  }

  return {
    ...selection,
    ...resolve(selection),
    // Add-ons that the new product lacks are dropped for good, not just hidden.
    choose: (change) =>
      choose(
        catalogue ? { ...change, addOns: resolve({ ...selection, ...change }).addOns } : change,
      ),
  };
}
