import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { TestSandbox } from './test-sandbox';

/** One sandbox for a test file. Traffic that Paddle would not recognise fails its test. */
export function useSandbox(): TestSandbox {
  const test = new TestSandbox();
  beforeAll(() => test.start());
  afterEach(() => expect(test.watch.problems()).toEqual([]));
  afterAll(() => test.stop());
  return test;
}
