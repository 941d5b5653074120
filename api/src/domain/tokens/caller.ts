import { ProblemError } from '../../platform/http/problem';
import type { Role } from '../staff/roles';

/** Who is calling a route of the admin API. */
export interface Caller {
  /** The operator is whoever has the `ADMIN_TOKEN`. */
  kind: 'operator' | 'staff' | 'token';
  /** The address of a member of staff, or the name of a token. */
  name: string;
  /** A team's token has modules and no role. */
  role: Role | null;
  modules: string[];
}

/** Refuses a token that is not for this module. An owner has every module. */
export function requireModule({ role, name, modules }: Caller, module: string): void {
  if (role === 'owner' || modules.includes(module)) return;
  throw new ProblemError(
    403,
    'other-module',
    `The token ${name} is for ${modules.join(', ')}, not for ${module}.`,
  );
}
