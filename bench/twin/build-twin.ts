import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import webpack from 'webpack';
import { root, temporaryFolder } from '../../e2e/support/command';
import { browserConfig } from '../../federation/src/build/browser-config';
import { compile } from '../../federation/src/build/compile';
import { openProject } from '../../federation/src/build/project';
import { moduleFolders } from '../../scripts/steps/workspaces.js';

const staticLoader = fileURLToPath(new URL('static-loader.ts', import.meta.url));

/**
 * Builds the shop's own source as one ordinary app with a chunk for each route. It takes the same
 * preset, less the containers, the shared scope and the integrity hashes.
 */
export async function buildTwin() {
  const [dir, scratch] = [temporaryFolder(), temporaryFolder()];
  const [shell, ...remotes] = await Promise.all(
    ['shell', ...moduleFolders.filter((folder) => folder !== 'shell')].map((folder) =>
      openProject(path.join(root, folder)),
    ),
  );
  const importers = remotes.map(({ dir, config }) => {
    const entries = Object.entries(config.exposes).map(
      ([expose, file]) =>
        `'${expose}': () => import(/* webpackChunkName: "${config.name}-${expose}" */ ${JSON.stringify(path.join(dir, file))})`,
    );
    return `'${config.name}': { ${entries.join(', ')} }`;
  });
  writeFileSync(path.join(scratch, 'importers.js'), `export default { ${importers.join(',\n')} };`);
  writeFileSync(path.join(scratch, 'shared.js'), 'export const shared = {};');

  const postcss = remotes.flatMap(({ config }) => config.postcss ?? []);
  const alias = Object.assign({}, ...remotes.map(({ config }) => config.alias));
  const config = { ...shell.config, postcss, alias, entries: { site: shell.config.entries.site } };
  const preset = browserConfig({ ...shell, config }, dir, 'production');
  const compilation = await compile({
    ...preset,
    output: { path: dir, publicPath: '/' },
    resolve: {
      ...preset.resolve,
      alias: {
        ...preset.resolve.alias,
        [path.join(root, 'federation/src/loader/loader')]: staticLoader,
        [path.join(shell.dir, 'src/host/shared')]: path.join(scratch, 'shared.js'),
      },
    },
    optimization: { minimizer: preset.optimization.minimizer },
    plugins: [
      new MiniCssExtractPlugin({ ignoreOrder: true }),
      new webpack.ProvidePlugin({ importers: [path.join(scratch, 'importers.js'), 'default'] }),
    ],
  });

  /** The files of the entry, or of a page. The shell's own pages keep their names. */
  const filesOf = (module: string, expose: string): string[] =>
    compilation.namedChunkGroups
      .get(module === 'shell' ? expose : `${module}-${expose}`)
      .getFiles();
  return { dir, filesOf };
}
