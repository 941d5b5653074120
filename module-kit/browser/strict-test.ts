import { test, expect } from '@playwright/test';
import { watchForProblems } from './page-problems';

interface Fixtures {
  /** Lets errors that match pass in this test. Any other on the console fails it. */
  allowErrors: (...patterns: RegExp[]) => void;
  allowedErrors: RegExp[];
}

/** A test that fails when anything goes wrong in the browser. */
export const strictTest = test.extend<Fixtures>({
  allowedErrors: ({}, use) => use([]),
  allowErrors: ({ allowedErrors }, use) => use((...patterns) => allowedErrors.push(...patterns)),

  context: async ({ context, allowedErrors }, use) => {
    const problems = await watchForProblems(context);
    await use(context);
    const unexpected = problems.filter((text) => !allowedErrors.some((ok) => ok.test(text)));
    expect(unexpected, 'Errors in the browser').toEqual([]);
  },
});
