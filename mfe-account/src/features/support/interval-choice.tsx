import { useEntryState } from '@aerodeck/module-kit';
import type { BillingInterval } from '@aerodeck/module-kit/domain';
import { RadioGroup } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

const terms = [
  { value: 'annual', label: 'Annual', description: 'Renews every year' },
  { value: 'monthly', label: 'Monthly', description: 'Renews every month' },
] as const;

/** How often a new subscription renews, and the radios that choose it. */
export function useIntervalChoice(initial: BillingInterval): [BillingInterval, ReactNode] {
  const [kept, keep] = useEntryState();
  const interval = (kept.interval as BillingInterval | undefined) ?? initial;
  const radios = (
    <RadioGroup<BillingInterval>
      legend="Subscription"
      name="interval"
      options={terms}
      value={interval}
      onChange={(chosen) => keep({ interval: chosen })}
    />
  );
  return [interval, radios];
}
