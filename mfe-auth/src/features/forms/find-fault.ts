import { readAddress } from '@aerodeck/module-kit/readers';

export interface Fault {
  input: HTMLInputElement;
  label: string;
  text: 'emptyField' | 'invalidField' | 'invalidEmail';
}

/**
 * The first field that keeps a form from being sent, for us to word in place of the browser. A
 * field named `email` takes a new address; one that exists is asked for as `username`.
 */
export function findFault(form: HTMLFormElement): Fault | undefined {
  for (const input of form.querySelectorAll('input')) {
    const text = faultOf(input);
    if (text) return { input, label: input.labels?.[0]?.textContent ?? '', text };
  }
  return undefined;
}

function faultOf({ name, value, validity }: HTMLInputElement): Fault['text'] | undefined {
  // Half a date counts as missing too.
  if (validity.valueMissing && !validity.badInput) return 'emptyField';
  if (!validity.valid) return 'invalidField';
  return name === 'email' && value && !readAddress(value) ? 'invalidEmail' : undefined;
}
