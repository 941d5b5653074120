export const roleNames = { owner: 'Owner', admin: 'Admin', instructor: 'Instructor' };

export type MemberRole = 'admin' | 'instructor';

export const roleOptions = [
  {
    value: 'instructor',
    label: roleNames.instructor,
    description: 'Assigns and releases trainer seats, and sees their keys. Sees no billing.',
  },
  {
    value: 'admin',
    label: roleNames.admin,
    description: 'Manages all licences, billing and people. Cannot hand the account over.',
  },
] as const;
