import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const ignores = ['**/*.test.{ts,tsx}'];
const filesIn = (folders) => folders.map((folder) => `${folder}/**/*.{ts,tsx}`);

/** The router's types offer far more than the shell has at run time. */
const sharedRouter = {
  name: 'react-router-dom',
  allowImportNames: ['Outlet', 'Route', 'Routes', 'useLocation', 'useParams', 'useSearchParams'],
  allowTypeImports: true,
  message: 'Use Link from @aerodeck/module-kit/ui, or useHost().navigate.',
};

/** The rules for folders of any source, of React components, and of a module's code. */
export function lintRules({ source, components, modules }) {
  return defineConfig(
    globalIgnores(['**/dist/', '**/dist.*/', '.data/', 'test-results/', 'playwright-report/']),
    js.configs.recommended,
    tseslint.configs.recommended,
    {
      languageOptions: {
        globals: { ...globals.node, ...globals.browser },
        // From a module's own folder, only that module's types are loaded.
        parserOptions: { tsconfigRootDir: process.cwd() },
      },
      rules: {
        eqeqeq: ['error', 'always', { null: 'ignore' }],
        '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
        // Playwright reads a fixture's dependencies from its destructured argument, even an empty one.
        'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }],
      },
    },
    {
      files: filesIn(source),
      ignores,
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
    { files: filesIn(components), extends: [reactHooks.configs.flat.recommended] },
    {
      // A module may be mounted in another site, whose address and history are not its own.
      files: filesIn(modules),
      ignores,
      rules: {
        'no-restricted-globals': ['error', 'location', 'history'],
        'no-restricted-imports': ['error', { paths: [sharedRouter] }],
        'no-restricted-properties': [
          'error',
          { object: 'window', property: 'location', message: 'Navigate through the host.' },
          { object: 'window', property: 'history', message: 'Navigate through the host.' },
          { object: 'document', property: 'title', message: 'Use usePageTitle.' },
        ],
      },
    },
  );
}

export default lintRules({ source: ['src'], components: ['src'], modules: ['src'] });
