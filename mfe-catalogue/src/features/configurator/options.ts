import type { RadioOption } from '@aerodeck/module-kit/ui';

export function toOptions<Value extends string>(
  values: readonly Value[],
  label: (value: Value) => string = String,
): RadioOption<Value>[] {
  return values.map((value) => ({ value, label: label(value) }));
}

/** The option that a query names. Letter case, spaces and hyphens do not matter. */
export function findOption<Value extends string>(
  values: readonly Value[],
  text: string | undefined,
): Value | undefined {
  const letters = (name: string): string => name.toLowerCase().replace(/[\s-]/g, '');
  return values.find((value) => letters(value) === letters(text ?? ''));
}
