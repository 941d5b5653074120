import type { ReactNode } from 'react';
import { useHost, useHydrated } from './hooks';
import type { SlotName, Slots } from './modules';

type SlotProps<Name extends SlotName> = Slots[Name] & {
  /** Write it as a literal: the build reads it to record the need. */
  name: Name;
  /** Holds the space until the other module has loaded. */
  fallback?: ReactNode;
};

/** Shows a part of another module, which the host loads. */
export function Slot<Name extends SlotName>(props: SlotProps<Name>): ReactNode {
  const host = useHost();
  const { name, fallback = null, ...own } = props;
  return useHydrated() ? host.renderSlot(name, own as unknown as Slots[Name], fallback) : fallback;
}
