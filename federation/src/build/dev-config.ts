import { randomInt } from 'node:crypto';
import { createRequire } from 'node:module';
import path from 'node:path';
import ReactRefreshPlugin from '@pmmmwh/react-refresh-webpack-plugin';
import webpack, { type Configuration } from 'webpack';
import { browserConfig } from './browser-config';
import type { Project } from './project';
import { edit } from './trim-libraries';

const { resolve } = createRequire(import.meta.url);

const markShell = 'globalThis.aerodeckDevShell = true;';
// A deployed shell has production React, which cannot refresh.
const reloadInOtherShells = `import.meta.webpackHot.addStatusHandler((status) => {
  if (status === 'prepare' && !globalThis.aerodeckDevShell) location.reload();
});`;

/** The browser build with development React and Fast Refresh. */
export function devConfig(project: Project): Configuration {
  const config = browserConfig(project, path.join(project.dir, 'dist.dev'), 'development');
  const source = /\.tsx?$/;
  const rules = config.module?.rules ?? [];
  const first = project.config.kind === 'host' ? markShell : reloadInOtherShells;
  return {
    ...config,
    devtool: 'cheap-module-source-map',
    infrastructureLogging: { level: 'warn' },
    resolve: {
      ...config.resolve,
      alias: {
        ...config.resolve?.alias,
        'react/jsx-dev-runtime$': resolve('./jsx-dev-runtime.ts'),
      },
    },
    module: {
      ...config.module,
      rules: [
        ...rules.filter((rule) => String((rule as { test?: RegExp }).test) !== String(source)),
        {
          test: source,
          loader: resolve('swc-loader'),
          options: {
            swcrc: false,
            jsc: {
              target: 'es2022',
              transform: { react: { runtime: 'automatic', development: true, refresh: true } },
            },
          },
        },
        // React listens to one refresh runtime, so all builds on a page share the first.
        edit(/react-refresh[\\/]runtime\.js$/, [/exports =/g, '$& globalThis.aerodeckRefresh ??=']),
      ],
    },
    // That runtime knows a component by its module's id, and two builds have files of one name.
    optimization: { ...config.optimization, moduleIds: false },
    plugins: [
      ...(config.plugins ?? []),
      new webpack.ids.DeterministicModuleIdsPlugin({ maxLength: 9, salt: randomInt(1e9) }),
      new ReactRefreshPlugin({ overlay: false, forceEnable: true }),
      new webpack.EntryPlugin(project.dir, `data:text/javascript,${encodeURIComponent(first)}`, {}),
    ],
  };
}
