import preset from '@aerodeck/module-kit/jest';
import { bundledLibraries } from './scripts/jest/bundled-libraries.js';

export default {
  ...preset,
  testMatch: ['<rootDir>/*/src/**/*.test.{ts,tsx}'],
  modulePathIgnorePatterns: ['/dist/', '/\\.data/', '<rootDir>/examples/'],
  moduleNameMapper: {
    ...preset.moduleNameMapper,
    ...Object.fromEntries(
      Object.entries(bundledLibraries).map(([name, file]) => [`^${name}$`, file]),
    ),
  },
  globalSetup: '<rootDir>/scripts/jest/global-setup.js',
  workerIdleMemoryLimit: '2GB',
  // On a busy machine, a worker with nothing left open can take over half a second to end.
  workerGracefulExitTimeout: 5000,
};
