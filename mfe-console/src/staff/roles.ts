import type { Role } from '../frame/use-staff';

export const roles: Record<Role, { label: string; description: string }> = {
  support: {
    label: 'Support',
    description: 'Finds, resends, frees, moves, extends and suspends, for one customer at a time.',
  },
  owner: {
    label: 'Owner',
    description: 'Does everything, also refunds, erasure, exports, releases, staff and tokens.',
  },
};

export const roleOptions = (['support', 'owner'] as const).map((value) => ({
  value,
  ...roles[value],
}));
