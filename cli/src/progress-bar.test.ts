import { expect, test } from '@jest/globals';
import { createProgressBar } from './progress-bar';

function drawn(isTTY: boolean) {
  const written: string[] = [];
  const bar = createProgressBar({ isTTY, write: (text) => written.push(text) });
  bar.show({ stage: 'saving', share: 0.5 });
  bar.clear();
  return written;
}

test('a terminal gets a bar that is wiped at the end, and a pipe gets none', () => {
  expect(drawn(true)).toEqual([expect.stringMatching(/Saving +█{15}░{15} 50%$/), '\r\x1b[K']);
  expect(drawn(false)).toEqual([]);
});
