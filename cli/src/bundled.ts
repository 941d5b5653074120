import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Every chunk of the bundle is in `dist/`, so these paths hold whichever one this file is in. */
function besideCommand(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

export const sampleShopDir = besideCommand('shop');
export const deployDir = besideCommand('../deploy');
export const kitFile = besideCommand('module-kit.tgz');
export const templateFolder = besideCommand('template');

/** The folders of the builds that came with the command: in a checkout, each package's own. */
export function bundledBuilds(): string[] {
  if (!existsSync(besideCommand('../lerna.json'))) {
    return readdirSync(besideCommand('modules')).map((name) => besideCommand(`modules/${name}`));
  }
  return readdirSync(besideCommand('..'))
    .filter((folder) => /^(shell$|mfe-)/.test(folder))
    .filter((folder) => existsSync(besideCommand(`../${folder}/module.config.ts`)))
    .map((folder) => besideCommand(`../${folder}/dist`));
}

export function packageVersion(): string {
  const text = readFileSync(besideCommand('../package.json'), 'utf8');
  return (JSON.parse(text) as { version: string }).version;
}
