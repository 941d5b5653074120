import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { RuleSetRule } from 'webpack';
import type { Edit } from './edit-loader';

// All of this reaches into packages. A browser test fails if an upgrade undoes it.

/** The router's package leads every bundler to its development build. */
export function productionRouter(dir: string): Record<string, string> {
  const { resolve } = createRequire(path.join(dir, 'package.json'));
  const build = path.join(resolve('react-router/package.json'), '../dist/production');
  return {
    'react-router$': path.join(build, 'index.mjs'),
    'react-router/dom$': path.join(build, 'dom-export.mjs'),
  };
}

export function edit(test: RegExp, ...edits: Edit[]): RuleSetRule {
  const loader = fileURLToPath(new URL('edit-loader.ts', import.meta.url));
  return { test, loader, options: { edits } };
}

/** Lets the minifier see that code which the host never calls is unused. */
export const unusedCodeRules = [
  // `Link`, `NavLink` and `Form` look like side effects.
  edit(
    /react-router[\\/]dist[\\/]production[\\/]chunk-\w+\.mjs$/,
    [/^\w+\.displayName = .*$/gm, ''],
    [/React\d*\.(forwardRef|memo|createContext)\(/g, '/* @__PURE__ */ $&'],
  ),
];
