import { callAdminApi } from '../admin-api';
import type { JsonOption } from '../output';
import { readSettings } from '../settings/read-settings';

export interface ChangeOptions extends JsonOption {
  why: string;
}

export function sendChange<Answer>(
  path: string,
  request: object,
  { why: reason }: ChangeOptions,
): Promise<Answer> {
  return callAdminApi(readSettings(), `/api/admin/${path}`, { body: { ...request, reason } });
}
