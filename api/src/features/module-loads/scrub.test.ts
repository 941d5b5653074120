import { expect, test } from '@jest/globals';
import { scrub } from './scrub';

const version = '1.4.0-3fa9c1d2';

test.each([
  ['No licence 7K3QD-0M9XA-R2T8W-HB5NE-C41FZ', 'No licence [removed]'],
  ['No licence akbqd-xmyxa-rztew-hbqne-cdefz', 'No licence [removed]'],
  ['No licence 7k3qd 0m9xa r2t8w hb5ne c41fz', 'No licence [removed]'],
  ['No licence 7K3QD0M9XAR2T8WHB5NEC41FZ', 'No licence [removed]'],
  ['No licence OLD-2019-0042.', 'No licence [removed].'],
  ['No seat for "zoë.o\'neil+1@müller.example"', 'No seat for "[removed]"'],
  ['No seat for ａｎｎ＠example.com or ann%40example.com', 'No seat for [removed] or [removed]'],
  ['No seat for ann\u200b@example.com', 'No seat for [removed]'],
  ['GET https://ann:pw@api.example/seats?q=ann#top failed', 'GET https://api.example/seats failed'],
  ['At /order/0b9f6c1e-77aa-4c0e-9d11-5a1f0c2b7e90#abc', 'At /order/[removed]'],
  ['At https://shop.example#abc and ?q=ann', 'At https://shop.example and'],
  ['Refused eyJhbGciOiJub25lIn0.eyJhIjoiYiJ9.c2ln', 'Refused [removed]'],
  ['Refused Bearer abc', 'Refused Bearer [removed]'],
  ['Refused xQzLmNpRsTuVwXyZaBcDeFgHiJkLmNoPqRsTuVw_-Ab', 'Refused [removed]'],
  ['Bad {"password":"my cat","n":1}', 'Bad {"password":[removed],"n":1}'],
  ['From 203.0.113.9 and 2001:db8::7', 'From [removed] and [removed]'],
  ['One\u0000\r\n\u001b[2Jline\u202e', 'One [2Jline'],
  [
    `${'a '.repeat(20)}${'x'.repeat(448)} ann.smith@ex`.slice(0, 498).padStart(500),
    `${'a '.repeat(20)}[removed]`,
  ],
])('%j is kept as %j', (message, kept) => {
  expect(scrub(message, version)).toBe(kept);
});

test.each([
  "TypeError: Cannot read properties of undefined (reading 'getBoundingClientRect')",
  'UserAlreadyAuthenticatedException: There is already a signed in user.',
  'Error: Minified React error #31; visit https://react.dev/errors/31',
  'TypeError: e.licences.at(...).toLocaleUpperCase is not a function',
  `Error: /modules/account/${version}/entry.js took too long`,
])('%j stays as it is', (message) => {
  expect(scrub(message, version)).toBe(message);
});
