import type { ReactNode } from 'react';
import { useLicenceSummary } from '../licences/use-licence-summary';

/**
 * An item for a dialog that promises cleared devices. It counts none, so it is also true on a page
 * that was opened before a colleague activated one.
 */
export function KeptPlaces(): ReactNode {
  const products = useLicenceSummary().data?.products ?? [];
  return (
    products.some(({ offlineActivation }) => offlineActivation) && (
      <li>
        A device that was activated offline goes on working, and keeps its place on the seat until
        its token ends. Only our support can free it sooner.
      </li>
    )
  );
}
