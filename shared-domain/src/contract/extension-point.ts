import type { ReactNode } from 'react';
import { useHost, useHydrated } from './hooks';
import type { ExtensionPointName, ExtensionPoints } from './modules';

/** Shows what other modules add here, each in an element of its own. Write `name` as a literal. */
export function ExtensionPoint<Name extends ExtensionPointName>(
  props: ExtensionPoints[Name] & { name: Name },
): ReactNode {
  const host = useHost();
  const { name, ...own } = props;
  return useHydrated() && host.renderExtensions?.(name, own as unknown as ExtensionPoints[Name]);
}
