import { expect, test } from '@jest/globals';
import { inferDateOrder, readDate } from './read-date';

test.each([
  '2020-05-18',
  '2020/5/18',
  '20200518',
  '18.05.2020',
  '18. 5. 2020',
  '18.05.20',
  '43969',
  '18 May 2020',
  '18-May-20',
  'Monday, May 18th, 2020',
  '18. Mai 2020',
  '2020-05-18 00:00:00',
  '2020-05-18T02:00:00+02:00',
  '18.05.2020 12:00 AM',
])('%s is 18 May 2020', (text) => {
  expect(readDate(text, {})).toEqual(new Date('2020-05-18'));
});

test.each([
  '',
  'soon',
  '2020',
  'May 2020',
  '2021-02-29',
  '31.04.2020',
  '0020-05-18',
  '2020-05-18 25:00',
])('"%s" is no date', (text) => expect(readDate(text, {})).toBe('invalid'));

test('a time is kept to the millisecond', () => {
  const time = '2020-05-18T09:08:07.654Z';
  expect(readDate(time, {})).toEqual(new Date(time));
});

test('a slashed date is read only in an order that was given or proved', () => {
  expect(readDate('05/06/2020', {})).toBe('ambiguous');
  expect(readDate('20-05-18', { inferred: 'dmy' })).toBe('ambiguous');
  expect(readDate('06/06/2020', {})).toEqual(new Date('2020-06-06'));
  expect(readDate('05/06/2020', { given: 'mdy' })).toEqual(new Date('2020-05-06'));
  expect(readDate('05/06/2020', { inferred: 'dmy' })).toEqual(new Date('2020-06-05'));
  expect(readDate('20-05-18', { given: 'ymd' })).toEqual(new Date('2020-05-18'));
});

test('one date past the twelfth proves the order of its file', () => {
  expect(inferDateOrder(['05/06/2020', '2020-05-18', '18.05.2020'])).toBeUndefined();
  expect(inferDateOrder(['05/06/2020', '18-05-2020'])).toBe('dmy');
  expect(inferDateOrder(['05/06/2020', '5/18/20'])).toBe('mdy');
  expect(inferDateOrder(['18/05/2020', '05/18/2020'])).toBe('mixed');
});
