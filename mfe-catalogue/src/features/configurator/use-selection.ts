import { PageError, useEntryState, useHydrated, usePageTitle } from '@aerodeck/module-kit';
import { unknownAircraftMessage } from '@aerodeck/module-kit/domain';
import {
  findAircraft,
  inHtml,
  readChoices,
  type Choices,
  type ConfiguratorView,
  type ShopData,
} from '@aerodeck/module-kit/storefront';
import { useView } from '@aerodeck/module-kit/ui';
import { useEffect, useEffectEvent, useState } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import { useSelectionId } from '../buy/use-selection-id';

export interface Selection<View> {
  view: View;
  /** One until the page has hydrated. */
  quantity: number;
  choose(change: Choices): void;
}

/** A configurator's selection, from its address. A choice shows at once, and then replaces that. */
export function useSelection<View extends ConfiguratorView>(
  viewOf: (data: ShopData, choices: Choices) => View | undefined,
): Selection<View> {
  const hydrated = useHydrated();
  const { key, search } = useLocation();
  const selectionId = useSelectionId();
  const [, keep] = useEntryState();
  const inAddress = readChoices(useParams().aircraftType, search);
  const [draft, setDraft] = useState<{ key: string; choices: Choices }>();
  const chosen = draft?.key === key ? draft.choices : undefined;
  const choices = hydrated ? (chosen ?? inAddress) : inHtml(inAddress);

  const data = useView((given) => given);
  const view = useView((given) => viewOf(given, choices));
  if (!view) {
    const { aircraft } = choices;
    throw new PageError(
      aircraft && !findAircraft(data.shop, aircraft)
        ? unknownAircraftMessage(aircraft)
        : 'This is not on sale at the moment.',
    );
  }
  usePageTitle(view.title);

  const writeAddress = useEffectEvent(() => keep({ selectionId }, view.address));
  useEffect(() => {
    if (hydrated && chosen) writeAddress();
  }, [hydrated, chosen]);

  return {
    view,
    quantity: choices.quantity ?? 1,
    choose: (change) =>
      setDraft((earlier) => {
        // What the last choice left out, such as another product's add-on, is gone for good.
        const kept = viewOf(data, earlier?.key === key ? earlier.choices : inAddress)?.choices;
        return { key, choices: { ...kept, ...change } };
      }),
  };
}
