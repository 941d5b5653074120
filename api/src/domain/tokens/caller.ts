import { ProblemError } from '../../platform/http/problem';
import type { Token } from './tokens';

/** Who is calling a route of the admin API. */
export type Caller = { kind: 'operator' } | ({ kind: 'token' } & Pick<Token, 'name' | 'modules'>);

/** Refuses a token that is not for this module. The operator has every module. */
export function requireModule(caller: Caller, module: string): void {
  if (caller.kind === 'operator' || caller.modules.includes(module)) return;
  throw new ProblemError(
    403,
    'other-module',
    `The token ${caller.name} is for ${caller.modules.join(', ')}, not for ${module}.`,
  );
}
