import { asciiDigits, readCode, readKnownAddress } from '@aerodeck/module-kit/readers';

const readers: Partial<Record<string, (typed: string) => unknown>> = {
  confirmation_code: readCode,
  email: readKnownAddress,
  // The machine trims every value but `password`, so a password that starts or ends with a space
  // could never equal its confirmation.
  confirm_password: (typed) => (typed === typed.trim() ? typed : { trim: () => typed }),
};

/** The values that the Authenticator should get in place of what was typed, by field. */
export function readCorrections(form: HTMLFormElement): Record<string, unknown> {
  const corrections = [...form.querySelectorAll('input')].flatMap(({ name, type, value }) => {
    const read = (type === 'tel' ? asciiDigits : readers[name])?.(value) ?? value;
    return read === value ? [] : [[name, read] as const];
  });
  return Object.fromEntries(corrections);
}
