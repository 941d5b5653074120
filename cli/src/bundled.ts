import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Every chunk of the bundle is in `dist/`, so these paths hold whichever one this file is in. */
function besideCommand(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

const folders = {
  shell: 'shell',
  catalogue: 'mfe-catalogue',
  account: 'mfe-account',
  auth: 'mfe-auth',
};

export interface BundledBuild {
  module: string;
  /** Missing from the disk until that module has been built. */
  folder: string;
}

export const defaultCatalogueFile = besideCommand('catalogue.json');

/** The builds that came with the command: in a checkout, each package's own. */
export function bundledBuilds(): BundledBuild[] {
  const isCheckout = existsSync(besideCommand('../lerna.json'));
  return Object.entries(folders).map(([module, folder]) => ({
    module,
    folder: besideCommand(isCheckout ? `../${folder}/dist` : `modules/${module}`),
  }));
}

export function packageVersion(): string {
  const text = readFileSync(besideCommand('../package.json'), 'utf8');
  return (JSON.parse(text) as { version: string }).version;
}
