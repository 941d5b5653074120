import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import TerserPlugin from 'terser-webpack-plugin';
import webpack, { type Configuration, type WebpackPluginInstance } from 'webpack';
import { SubresourceIntegrityPlugin } from 'webpack-subresource-integrity';
import type { RemoteConfig } from './config';
import { uniqueName, type Project } from './project';
import { kitEntries, singletons } from './singletons';
import { sourceConfig } from './source-config';
import { hiddenSourceMaps } from './source-maps';
import { productionRouter, unusedCodeRules } from './trim-libraries';

export const containerChunk = 'entry';
export const stylesChunk = 'styles';

/** The browser build. A version's folder never changes, so file names need no hash. */
export function browserConfig(
  project: Project,
  outDir: string,
  mode: 'production' | 'development',
): Configuration {
  const { config } = project;
  const source = sourceConfig(project, 'web');
  const production = mode === 'production';
  const trimmed = production && config.kind === 'host';
  return {
    ...source,
    mode,
    target: ['web', 'es2022'],
    devtool: production ? false : 'source-map',
    entry: config.kind === 'host' ? config.entries : {},
    output: {
      path: outDir,
      filename: '[name].js',
      chunkFilename: '[name].js',
      publicPath: 'auto',
      uniqueName: uniqueName(project),
      crossOriginLoading: 'anonymous',
      chunkLoadTimeout: 20_000,
      strictModuleErrorHandling: true,
    },
    resolve: {
      ...source.resolve,
      alias: { ...(trimmed && productionRouter(project.dir)), ...config.alias },
    },
    module: {
      ...source.module,
      rules: [...(source.module?.rules ?? []), ...(trimmed ? unusedCodeRules : [])],
    },
    optimization: {
      minimizer: [
        new TerserPlugin({ minify: TerserPlugin.swcMinify, parallel: false }),
        new TerserPlugin({
          test: /\.css$/,
          minify: TerserPlugin.esbuildMinifyCss,
          minimizerOptions: { target: ['safari16', 'chrome110', 'firefox115'] },
        }),
      ],
      splitChunks: {
        cacheGroups: {
          // Scripts only: a chunk of nothing but singletons has no file to take an integrity hash of.
          default: { type: /^javascript/, minChunks: 2, priority: -20, reuseExistingChunk: true },
          // One stylesheet a module: its rules keep one order, whichever page is opened first.
          styles: { name: stylesChunk, type: 'css/mini-extract', chunks: 'all', enforce: true },
        },
      },
    },
    plugins: [
      // The loader links stylesheets itself: with integrity, and into a shadow root if need be.
      new MiniCssExtractPlugin({ runtime: false, ignoreOrder: true, filename: '[name].css' }),
      config.kind === 'remote' && containerPlugin(project, config),
      production && hiddenSourceMaps(project.dir),
      production && new SubresourceIntegrityPlugin({ hashFuncNames: ['sha256'] }),
    ],
  };
}

function containerPlugin(project: Project, config: RemoteConfig): WebpackPluginInstance {
  return new webpack.container.ModuleFederationPlugin({
    name: containerChunk,
    library: { type: 'var', name: uniqueName(project) },
    exposes: Object.fromEntries(
      Object.entries(config.exposes).map(([name, file]) => [`./${name}`, { import: file, name }]),
    ),
    // Versions are compared when a release is promoted, where a mismatch can still be refused.
    shared: Object.fromEntries(
      [...singletons, ...Object.keys(kitEntries)].map((name) => [
        name,
        {
          shareKey: kitEntries[name] ?? name,
          import: false,
          singleton: true,
          requiredVersion: false,
        },
      ]),
    ),
  });
}
