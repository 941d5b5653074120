import type { ModuleError } from '@aerodeck/api';
import { callAdminApi } from '../admin-api';
import { printData, type JsonOption } from '../output';
import { readSettings } from '../settings/read-settings';
import type { Settings } from '../settings/schema';

export async function runErrors(module: string, options: JsonOption): Promise<void> {
  const settings = readSettings();
  const { errors } = await callAdminApi<{ errors: ModuleError[] }>(
    settings,
    `/api/admin/module-errors?${new URLSearchParams({ module })}`,
  );
  if (errors.length === 0) await requireServed(settings, module);
  printData(options, errors, () =>
    errors.length > 0
      ? errors.map(describeModuleError).join('\n\n')
      : `No browser has reported an error of ${module} in the last eight days.`,
  );
}

/** A mistyped name has no errors either, and must not pass for a sound module. */
async function requireServed(settings: Settings, module: string): Promise<void> {
  const { modules } = await callAdminApi<{ modules: object }>(settings, '/release.json');
  if (Object.hasOwn(modules, module)) return;
  const names = Object.keys(modules).join(', ');
  throw new Error(`There is no live module ${module}. The live modules are: ${names}.`);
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
