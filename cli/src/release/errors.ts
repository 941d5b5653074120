import type { ModuleError } from '@aerodeck/api';
import { callAdminApi } from '../admin-api';
import { printData, type JsonOption } from '../output';
import { readSettings } from '../settings/read-settings';

export async function runErrors(module: string, options: JsonOption): Promise<void> {
  const { errors } = await callAdminApi<{ errors: ModuleError[] }>(
    readSettings(),
    `/api/admin/module-errors?${new URLSearchParams({ module })}`,
  );
  printData(options, errors, () =>
    errors.length > 0
      ? errors.map(describeModuleError).join('\n\n')
      : `No browser has reported an error of ${module} in the last eight days.`,
  );
}

/** Anyone can send a message, so it gets no way to move the cursor or reorder the line. */
export function describeModuleError({ version, message, visitors, stack }: ModuleError): string {
  const frames = stack.split('\n').filter(Boolean);
  return [
    `${version}, ${visitors} visitor${visitors === 1 ? '' : 's'}: ${message}`,
    ...frames.map((frame) => `    ${frame}`),
  ]
    .map((line) => line.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '\uFFFD'))
    .join('\n');
}
