import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const tests = ['**/*.test.{ts,tsx}', 'e2e/**'];

export default defineConfig(
  globalIgnores([
    'e2e/stored-data/fixtures/',
    '**/dist/',
    '**/dist.*/',
    '.data/',
    'test-results/',
    'playwright-report/',
  ]),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['*/src/**/*.{ts,tsx}'],
    ignores: tests,
    languageOptions: { parserOptions: { project: './tsconfig.json' } },
    rules: {
      '@typescript-eslint/await-thenable': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': [
        'error',
        { checksVoidReturn: { attributes: false } },
      ],
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  {
    files: ['{shell,shared-*,mfe-*}/src/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
  },
  {
    // A module may be mounted in another site, whose address and history are not its own.
    files: ['{shared-ui,mfe-*}/src/**/*.{ts,tsx}'],
    ignores: tests,
    rules: {
      'no-restricted-globals': ['error', 'location', 'history'],
      'no-restricted-properties': [
        'error',
        { object: 'window', property: 'location', message: 'Navigate through the host.' },
        { object: 'window', property: 'history', message: 'Navigate through the host.' },
        { object: 'document', property: 'title', message: 'Use usePageTitle.' },
      ],
    },
  },
  {
    // Playwright reads a fixture's dependencies from its destructured argument, even an empty one.
    files: ['e2e/**'],
    rules: { 'no-empty-pattern': 'off' },
  },
);
