/** An owner may do all that support may. */
export const roles = ['support', 'owner'] as const;
export type Role = (typeof roles)[number];
