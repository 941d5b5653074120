import { expect, test } from '@jest/globals';
import {
  displayAddress,
  readAddress,
  readKnownAddress,
  sameAddress,
  storedAddress,
} from './address';

const typed = 'anke@flugschule-müller.example';
const stored = 'anke@xn--flugschule-mller-uzb.example';

test.each([
  typed,
  stored,
  ' Anke@Flugschule-MÜLLER.example\n',
  typed.normalize('NFD'),
  `\u200e<${typed}>\u200b`,
  `mailto:${typed}`,
  'ａｎｋｅ＠flugschule-müller。example',
])('%j is stored with xn-- and shown without', (text) => {
  expect(readAddress(text)).toBe(stored);
  expect(displayAddress(readKnownAddress(text))).toBe(typed);
});

test.each([
  ['O’Brien+sim@example.co.uk', "o'brien+sim@example.co.uk"],
  ['a@straße.example', 'a@xn--strae-oqa.example'],
  ['a@пример.рф', 'a@xn--e1afmkfd.xn--p1ai'],
  ['1@163.com', '1@163.com'],
])('%s is taken as %s', (text, address) => expect(readAddress(text)).toBe(address));

test.each([
  '',
  'a..b@example.com',
  '.a@example.com',
  'a.@example.com',
  'typo@gmail',
  'typo@gmail.c',
  'typo@gmail,com',
  'a@example..com',
  'a@-example.com',
  'a@10.0.0.12',
  'a b@example.com',
  'a@b@example.com',
  'zoë@example.com',
  'a@müller.example/path',
  'a@müller.example:25',
  'a@mül ler.example',
  `${'a'.repeat(250)}@example.com`,
])('%j is refused as a new address', (text) => expect(readAddress(text)).toBeUndefined());

test('an address that would be refused today can still be named', () => {
  expect(readKnownAddress(' A..B@Example.com ')).toBe('a..b@example.com');
});

test('two spellings of a domain are one address, and two mailboxes that look alike are not', () => {
  expect(sameAddress(typed.toUpperCase(), stored)).toBe(true);
  expect(sameAddress(typed, 'anke@flugschule-muller.example')).toBe(false);
  expect(storedAddress('ａnke@example.com')).toBe('ａnke@example.com');
});

test.each(['a@xn--.example', 'a@xn--99999999999.example', 'a@xn--example-.com'])(
  '%s spells no other name, and is shown as it is',
  (address) => expect(displayAddress(address)).toBe(address),
);
