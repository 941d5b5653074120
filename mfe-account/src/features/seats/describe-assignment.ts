import type { Assignment } from '@aerodeck/module-kit/domain';
import { count } from '@aerodeck/module-kit/ui';

/** After a lost reply, the repeat finds every student seated. */
export function describeAssignment({ assigned, unchanged }: Assignment): string {
  const given = assigned > 0 ? `${count(assigned, 'seat')} assigned. ` : '';
  const seated = unchanged > 0 ? `${count(unchanged, 'student')} had a seat already. ` : '';
  return `${given}${seated}Each holder gets their key by e-mail.`;
}
