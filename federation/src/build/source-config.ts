import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import path from 'node:path';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import type { Configuration } from 'webpack';
import { draftHash, workspaceDir, type Project } from './project';

const { resolve } = createRequire(import.meta.url);

/** How source is read, the same for the browser and for prerendering. */
export function sourceConfig(project: Project, target: 'web' | 'node'): Configuration {
  const { postcss } = project.config;
  const css = {
    loader: resolve('css-loader'),
    options: {
      modules: {
        auto: true,
        namedExport: false,
        exportLocalsConvention: 'as-is',
        exportOnlyLocals: target === 'node',
        getLocalIdent: ({ resourcePath }: { resourcePath: string }, _: string, local: string) =>
          `${local}_${classSuffix(project, resourcePath)}`,
      },
    },
  };
  return {
    context: project.dir,
    resolve: { extensions: ['.tsx', '.ts', '.js', '.mjs', '.json'] },
    module: {
      parser: { javascript: { exportsPresence: 'auto' } },
      rules: [
        {
          test: /\.tsx?$/,
          loader: resolve('ts-loader'),
          options: {
            transpileOnly: true,
            onlyCompileBundledFiles: true,
            configFile: resolve('./compiler-options.json'),
            compilerOptions: { rootDir: path.parse(project.dir).root, sourceMap: target === 'web' },
          },
        },
        {
          test: /\.css$/,
          sideEffects: true,
          use: [
            ...(target === 'web' ? [MiniCssExtractPlugin.loader] : []),
            css,
            ...(postcss?.length && target === 'web'
              ? [
                  {
                    loader: resolve('postcss-loader'),
                    options: { postcssOptions: { config: false, plugins: postcss } },
                  },
                ]
              : []),
          ],
        },
      ],
    },
    performance: false,
  };
}

// Class names differ between modules and between versions, so no stylesheet can restyle another's
// elements, whatever the order in which they load.
function classSuffix(project: Project, file: string): string {
  const base = file.startsWith(project.dir + path.sep) ? project.dir : workspaceDir;
  const name = path.relative(base, file).replaceAll(path.sep, '/');
  const hash = createHash('sha256').update(`${project.config.name}:${name}`).digest('hex');
  return hash.slice(0, 6) + project.version.slice(-draftHash.length);
}
