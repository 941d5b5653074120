import { format, TextDecoder, TextEncoder } from 'node:util';
import { afterEach } from '@jest/globals';

// jsdom lacks these, and the router needs them.
globalThis.TextEncoder ??= TextEncoder;
globalThis.TextDecoder ??= TextDecoder;

// An error on the console fails the test. A test that expects one spies on `console.error`.
const logged = [];
console.error = (...parts) => logged.push(format(...parts));

afterEach(() => {
  const errors = logged.splice(0);
  if (errors.length > 0) throw new Error(`Unexpected console.error:\n${errors.join('\n')}`);
});
