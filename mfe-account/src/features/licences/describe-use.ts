import type { Licence } from '@aerodeck/module-kit/domain';

const timeFormat = new Intl.DateTimeFormat(undefined, {
  weekday: 'long',
  hour: 'numeric',
  minute: '2-digit',
});

function inHours(total: number): string {
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  if (hours === 0) return `${minutes} min`;
  return minutes === 0 ? `${hours} h` : `${hours} h ${minutes} min`;
}

/** The facts about a daily allowance, for a licence that has one and works. */
export function usageFacts({
  status,
  useToday,
}: Pick<Licence, 'status' | 'useToday'>): Record<string, string | null> {
  if (!useToday || status !== 'active') return {};
  const { minutes, allowance, resetsAt } = useToday;
  return {
    'Used today': `${inHours(minutes)} of ${inHours(allowance)}`,
    'Hours start again': resetsAt && timeFormat.format(new Date(resetsAt)),
  };
}
