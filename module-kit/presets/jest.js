import { createRequire } from 'node:module';

const { resolve } = createRequire(import.meta.url);

/** Tests run in Node. A file that needs a DOM starts with `@jest-environment jsdom`. */
export default {
  testMatch: ['<rootDir>/src/**/*.test.{ts,tsx}'],
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transform: {
    '\\.tsx?$': [
      resolve('@swc/jest'),
      {
        jsc: {
          target: 'es2022',
          experimental: { keepImportAttributes: true },
          transform: { react: { runtime: 'automatic' } },
        },
      },
    ],
  },
  // The kit is installed as TypeScript.
  transformIgnorePatterns: [],
  moduleNameMapper: { '\\.css$': resolve('identity-obj-proxy') },
  setupFilesAfterEnv: [resolve('./jest-setup.js')],
  testTimeout: 60_000,
};
