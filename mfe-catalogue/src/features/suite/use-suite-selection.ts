import {
  comparableKey,
  findProduct,
  parseQuantity,
  suiteConfigurations,
  suiteKey,
  type SuiteProduct,
  type SuiteSelection,
} from '@aerodeck/shared-domain';
import { useCatalogue } from '@aerodeck/shared-domain/contract';
import { useSearchParams } from 'react-router-dom';
import { findOption } from '../configurator/options';
import { useAircraftParam } from '../configurator/use-aircraft-param';
import { useSelection } from '../configurator/use-selection';

interface Selection extends SuiteSelection {
  addOns: string[];
  quantity: number;
}

interface SuiteState extends Selection {
  product: SuiteProduct | undefined;
  choose(change: Partial<Selection>): void;
}

export function useSuiteSelection(): SuiteState {
  const catalogue = useCatalogue();
  const aircraft = useAircraftParam();
  const [query] = useSearchParams();
  const quantity = query.get('quantity');
  const [selection, choose] = useSelection<Selection>(
    { aircraft: aircraft ?? 'B738', configuration: 'neo and ceo', addOns: [], quantity: 1 },
    {
      aircraft,
      configuration: findOption(suiteConfigurations, query.get('configuration')),
      addOns: query.get('addOns')?.split(','),
      quantity: quantity === null ? undefined : parseQuantity(quantity),
    },
  );

  function resolve(wanted: Selection): Pick<SuiteState, 'product' | 'addOns'> {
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
