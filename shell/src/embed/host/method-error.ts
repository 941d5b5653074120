import type { MethodError } from '../../../../types/embed';

export function methodError(code: MethodError['code'], message: string): MethodError {
  return Object.assign(new Error(message), { code });
}
