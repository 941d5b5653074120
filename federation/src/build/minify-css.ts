import { transform } from 'esbuild';
import webpack, { type WebpackPluginInstance } from 'webpack';

const name = 'minify-css';

export const minifyCss: WebpackPluginInstance = {
  apply(compiler) {
    compiler.hooks.compilation.tap(name, (compilation) => {
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE;
      compilation.hooks.processAssets.tapPromise({ name, stage }, async (assets) => {
        for (const [file, asset] of Object.entries(assets)) {
          if (!file.endsWith('.css')) continue;
          const { code } = await transform(asset.source().toString(), {
            loader: 'css',
            minify: true,
            target: ['safari16', 'chrome110', 'firefox115'],
          });
          compilation.updateAsset(file, new webpack.sources.RawSource(code));
        }
      });
    });
  },
};
