import { expect, test } from '@jest/globals';
import { readCode, readDiscountCode } from './code';

test.each([
  '012 789',
  '012-789',
  ' 012\u00a0789\r\n',
  '\u200f012\u2011789\u200b',
  '０１２\u3000７８９',
  '０１２ー７８９',
  '٠١٢ ٧٨٩',
  '۰۱۲۷۸۹',
  '०१२७८९',
])('%j is the code 012789', (typed) => expect(readCode(typed)).toBe('012789'));

test('a letter stays in a code, so that a slip is refused and not taken for another code', () => {
  expect(readCode('12x 3456')).toBe('12x3456');
});

test.each([' SPRING-25\n', 'SPRING – 25', 'ＳＰＲＩＮＧ－２５', 'SPRING\u201125\u200b'])(
  '%j is the discount code SPRING-25',
  (typed) => expect(readDiscountCode(typed)).toBe('SPRING-25'),
);
