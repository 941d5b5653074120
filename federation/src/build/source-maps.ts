import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import webpack, { type WebpackPluginInstance } from 'webpack';

/** Writes a map for each script. No script points to it, and it holds places but no source text. */
export function hiddenSourceMaps(projectDir: string): WebpackPluginInstance {
  const name = ({ absoluteResourcePath }: { absoluteResourcePath: string }): string =>
    sourceName(projectDir, absoluteResourcePath);
  return new webpack.SourceMapDevToolPlugin({
    test: /\.js$/,
    filename: '[file].map',
    append: false,
    noSources: true,
    moduleFilenameTemplate: name,
    fallbackModuleFilenameTemplate: name,
  });
}

/** `src/page.tsx` in the module and `<package>/<file>` outside it, on whichever machine. */
function sourceName(projectDir: string, file: string): string {
  if (!path.isAbsolute(file)) return 'webpack';
  for (let dir = path.dirname(file); dir !== path.dirname(dir); dir = path.dirname(dir)) {
    const owner = dir === projectDir ? '.' : packageName(dir);
    if (owner) return path.posix.join(owner, ...path.relative(dir, file).split(path.sep));
  }
  return path.basename(file);
}

function packageName(dir: string): string | undefined {
  const file = path.join(dir, 'package.json');
  if (!existsSync(file)) return undefined;
  return (JSON.parse(readFileSync(file, 'utf8')) as { name?: string }).name;
}
