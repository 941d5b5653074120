import { bundledLibraries } from './scripts/jest/bundled-libraries.js';

/** Tests run in Node. A file that needs a DOM starts with `@jest-environment jsdom`. */
export default {
  testMatch: ['<rootDir>/*/src/**/*.test.{ts,tsx}'],
  modulePathIgnorePatterns: ['/dist/', '/\\.data/', '<rootDir>/examples/'],
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transform: {
    '\\.tsx?$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2022',
          experimental: { keepImportAttributes: true },
          transform: { react: { runtime: 'automatic' } },
        },
      },
    ],
  },
  moduleNameMapper: {
    '\\.css$': 'identity-obj-proxy',
    ...Object.fromEntries(
      Object.entries(bundledLibraries).map(([name, file]) => [`^${name}$`, file]),
    ),
  },
  globalSetup: '<rootDir>/scripts/jest/global-setup.js',
  setupFilesAfterEnv: ['<rootDir>/scripts/jest/setup.js'],
  testTimeout: 60_000,
  workerIdleMemoryLimit: '2GB',
  // On a busy machine, a worker with nothing left open can take over half a second to end.
  workerGracefulExitTimeout: 5000,
};
