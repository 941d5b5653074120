import { useRequest } from '@aerodeck/module-kit/data';
import { count, useSettled } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { matchesQuery } from '../../search/matches-query';

/** Whether the shop knows an address, so that a second typo shows before keys are sent to it. */
export function Destination({ email }: { email: string }): ReactNode {
  const request = useRequest();
  const text = useSettled(email);
  const { data } = useQuery({ ...matchesQuery(request, text), enabled: text !== '' });
  const known = data?.matches.find((match) => match.email === text);
  const sentence = known
    ? `The new address is a customer’s, with ${count(known.licences, 'licence')}.`
    : 'The shop does not know the new address. Check its spelling.';
  return (
    <p aria-live="polite" style={{ minHeight: '1.5em' }}>
      {data && text === email && sentence}
    </p>
  );
}
