import { expect, test } from '@jest/globals';
import { lookupKey, readKey } from './key';

test.each([
  'ab12c-de34f',
  ' AB12C DE34F\n',
  'AB12C\u2013DE34F',
  'AB12C\u2212DE34F',
  'AB12C\u00a0DE34F\u200b',
  'ａｂ１２ｃーＤＥ٣٤Ｆ',
])('%j is looked up as AB12CDE34F', (typed) => expect(lookupKey(typed)).toBe('AB12CDE34F'));

test.each([
  '7K3QD-OM9XA-R2T8W-HB5NE-C4IFZ',
  '7k3qd om9xa r2t8w hb5ne c4lfz',
  '7\u041a3QD-\u041e\u041c9\u0425\u0410-R2T8W-HB5NE-C4\u0130FZ',
])('%s may be a slip for one of our keys', (typed) => {
  expect(readKey(typed).corrected).toBe('7K3QD0M9XAR2T8WHB5NEC41FZ');
});

test.each([
  ['one of ours', '7K3QD-0M9XA-R2T8W-HB5NE-C41FZ'],
  ['a short one', 'OLD-1001'],
  ['one with a symbol that ours lack', 'UK3QD-OM9XA-R2T8W-HB5NE-C41FZ'],
])('a key has a single reading when it is %s', (_, typed) => {
  expect(readKey(typed)).toEqual({ exact: typed.replaceAll('-', ''), corrected: undefined });
});
