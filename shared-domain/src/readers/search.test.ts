import { expect, test } from '@jest/globals';
import { readSearch } from './search';

const finds = (typed: string, text: string, lookupKey = '') =>
  readSearch(typed)({ lookupKey, texts: [text, null] });

test.each([
  ['zoe O’Brien', "Zoë O'Brien-Müller"],
  ['obrien–MULLER', 'Zoë O’Brien-Müller'],
  ['mueller', 'Müller'.normalize('NFD')],
  ['müller', 'Mueller'],
  ['anna-lena', 'Anna Lena'],
  ['strauss', 'Strauß'],
  ['lukasz soren', 'Łukasz Søren'],
  ['isik', 'IŞIK'],
  ['ИВАН', 'Иван'],
  ['ΟΔΥΣ', 'Οδυσσέας'],
  ['ｈｕｄ', 'HUD'],
])('%s finds %s', (typed, text) => expect(finds(typed, text)).toBe(true));

test.each([
  ['zoe smith', 'Zoë Müller'],
  ['class-1', 'Class 2, room 1'],
  ['hud', 'Ruth Udall'],
  ['null', 'Zoë'],
])('%s does not find %s', (typed, text) => expect(finds(typed, text)).toBe(false));

test('part of a key is found with O for 0, but a short name is not taken for one', () => {
  expect(finds('qd-om9', '', '7K3QD0M9XAZ0E')).toBe(true);
  expect(finds('zoe', '', '7K3QD0M9XAZ0E')).toBe(false);
});
