import { expect, test } from '@jest/globals';
import { readRoster } from './read-roster';

const twoMegabytes = 2 * 1024 * 1024;

test('a file of the largest size keeps every byte, whatever its encoding', async () => {
  const bytes = Buffer.from(Uint8Array.from({ length: twoMegabytes }, (_, index) => index));
  const { file } = await readRoster(new File([bytes], 'class.xlsx'));
  expect(Buffer.from(file, 'base64').equals(bytes)).toBe(true);
});

test('a larger file, or as much pasted text, is refused before it is sent', async () => {
  const text = 'é'.repeat(twoMegabytes / 2 + 1);
  await expect(readRoster(text)).rejects.toThrow('up to 2 MB');
  await expect(readRoster(new File([text], 'class.csv'))).rejects.toThrow('up to 2 MB');
});
