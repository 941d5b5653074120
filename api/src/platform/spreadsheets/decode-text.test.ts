import { expect, test } from '@jest/globals';
import iconv from 'iconv-lite';
import { decodeText, encodings } from './decode-text';

const names = ['Ann', 'Zoë', 'Muñoz', 'Guðmundsson', 'Pat O’Neil', 'JOSÉ', 'Šimon Groß'];

test.each([
  ['utf8', false],
  ['utf8', true],
  ['utf16-le', false],
  ['utf16-le', true],
  ['utf16-be', false],
  ['utf16-be', true],
  ['win1252', false],
])('one short line in %s is read (byte-order mark: %s)', (encoding, addBOM) => {
  for (const text of names.flatMap((name) => [`${name},a@x.example`, `a@x.example,${name}`])) {
    expect(decodeText(iconv.encode(text, encoding, { addBOM })).text).toBe(text);
  }
});

test.each(['utf8', 'win1252'])('the only accent of a long file in %s may come last', (encoding) => {
  const bytes = iconv.encode(`${'Ann,a@x.example\n'.repeat(50_000)}Zoë`, encoding);
  expect(decodeText(bytes).text.slice(-4)).toBe('\nZoë');
});

test.each(encodings)('%s can be chosen', (encoding) => {
  expect(decodeText(iconv.encode('a@x.example', encoding), encoding).text).toBe('a@x.example');
});
