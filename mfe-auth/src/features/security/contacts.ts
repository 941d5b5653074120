import {
  addressInput,
  asciiDigits,
  displayAddress,
  readKnownAddress,
} from '@aerodeck/module-kit/readers';

export const contacts = {
  email: {
    title: 'E-mail address',
    noun: 'e-mail address',
    description:
      'Your licences belong to this address. A new one takes effect once you have verified it, and your licences, orders and subscriptions move with it.',
    input: { ...addressInput, autoComplete: 'email' },
    normalise: readKnownAddress,
    show: displayAddress,
  },
  phone_number: {
    title: 'Phone number',
    noun: 'phone number',
    description: 'Codes can be texted to this number once you have verified it.',
    input: { type: 'tel', autoComplete: 'tel', placeholder: '+12345678900' },
    normalise: (given: string): string =>
      asciiDigits(given.normalize('NFKC')).replace(/[^a-z\d+]/gi, ''),
    show: (number: string): string => number,
  },
};
