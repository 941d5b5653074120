import { useEntryState, useHydrated } from '@aerodeck/module-kit';
import { useEffect, useEffectEvent, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { useSelectionId } from '../buy/use-selection-id';

/**
 * A configurator's selection: what the address says, over the defaults, which alone are
 * prerendered. A choice shows at once, and then replaces the address.
 */
export function useSelection<Selection extends object>(
  defaults: Selection,
  inAddress: Partial<Selection>,
  toPath: (selection: Selection) => string,
): [Selection, (change: Partial<Selection>) => void] {
  const hydrated = useHydrated();
  const { key } = useLocation();
  const selectionId = useSelectionId();
  const [, keep] = useEntryState();
  const [draft, setDraft] = useState<{ key: string; choices: Partial<Selection> }>();
  const choices = draft?.key === key ? draft.choices : undefined;
  const given = Object.entries(inAddress).filter(([, value]) => hydrated && value !== undefined);
  const selection = { ...defaults, ...Object.fromEntries(given), ...choices };

  const writeAddress = useEffectEvent(() => keep({ selectionId }, toPath(selection)));
  useEffect(() => {
    if (hydrated && choices) writeAddress();
  }, [hydrated, choices]);

  return [
    selection,
    (change) =>
      setDraft((earlier) => ({
        key,
        choices: { ...(earlier?.key === key && earlier.choices), ...change },
      })),
  ];
}
