import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';

const context = import.meta.dirname;
const shared = { react: { singleton: true, requiredVersion: '^18.3.0' } };

function build(name, entry, federation) {
  return {
    context,
    entry,
    mode: 'production',
    // Under "type": "module", webpack would wrap a remote's exports as if they were CommonJS.
    module: { rules: [{ test: /\.js$/, type: 'javascript/auto' }] },
    optimization: { minimize: false },
    output: { uniqueName: name, chunkFilename: `${name}-[id].js` },
    // This repository has React 18 under another name, beside the shop's React 19.
    resolve: { alias: { react: 'react-18', 'react-dom': 'react-dom-18' } },
    plugins: [
      new ModuleFederationPlugin({ name, shared, dts: false, manifest: false, ...federation }),
    ],
  };
}

export default [
  build('site', './main.js', { remotes: { catalogue: 'catalogue@/remote.js' } }),
  build('catalogue', {}, { filename: 'remote.js', exposes: { './courses': './courses.js' } }),
];
