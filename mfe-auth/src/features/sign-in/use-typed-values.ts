import { useLayoutEffect, useMemo, type RefObject } from 'react';
import type { Language } from '../languages/languages';

/** Another language draws the form anew. This puts back what was typed, given each change. */
export function useTypedValues(
  ref: RefObject<HTMLElement | null>,
  route: string,
  language: Language,
): (field: HTMLInputElement) => void {
  const typed = useMemo(() => ({ route, values: new Map<string, string>() }), [route]);
  useLayoutEffect(() => {
    const fields = ref.current?.querySelectorAll<HTMLInputElement>(
      'input:not([type=radio]),select',
    );
    for (const field of fields ?? []) field.value = typed.values.get(field.name) ?? field.value;
  }, [ref, typed, language]);
  return ({ name, value }) => typed.values.set(name, value);
}
