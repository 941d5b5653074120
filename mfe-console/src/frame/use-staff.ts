import type { AnswerOf } from '@aerodeck/module-kit/domain';
import { createContext, use } from 'react';

export type Staff = AnswerOf<'GET /api/admin/me'>;
export type Role = Staff['role'];

export const StaffContext = createContext<Staff | undefined>(undefined);

/** The member of staff who is signed in. */
export function useStaff(): Staff {
  const staff = use(StaffContext);
  if (!staff) throw new Error('A page of the console must be inside RequireStaff.');
  return staff;
}
