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

test.each(['utf16-le', 'utf16-be'])(
  'a table of marks in %s needs no byte-order mark',
  (encoding) => {
    const text = `Name,Email,Quiz\r\n${'Zoë,s1@x.example,4.50,4.50,4.50,4.50\r\n'.repeat(9)}`;
    expect(decodeText(iconv.encode(text, encoding)).text).toBe(text);
  },
);

test('a long file in UTF-8 is read wherever its sample ends', () => {
  for (const start of ['', 'a', 'ab']) {
    const text = start + '山田'.repeat(100_000);
    expect(decodeText(Buffer.from(text)).encoding).toBe('utf-8');
  }
});

test.each(['BMW Flying Club', 'MZ-2026', 'OTTO Müller'])(
  '%j is no signature of a format',
  (start) => {
    const text = `${start}\nann@x.example`;
    for (const encoding of ['utf8', 'win1252']) {
      expect(decodeText(iconv.encode(text, encoding)).text).toBe(text);
    }
  },
);

test.each(encodings)('%s can be chosen', (encoding) => {
  expect(decodeText(iconv.encode('a@x.example', encoding), encoding).text).toBe('a@x.example');
});
