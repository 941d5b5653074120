import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { containerName } from '../format/container-name';
import type { ModuleConfig } from './config';

/** A module's folder, ready to build. */
export interface Project {
  dir: string;
  config: ModuleConfig;
  /** The package's version and `draftHash`, until the build is complete and can be hashed. */
  version: string;
}

interface PackageFile {
  version: string;
}

/** As long as the hash that replaces it, so that source maps stay true. */
export const draftHash = 'ZQdraftZ';

const federationDir = fileURLToPath(new URL('../..', import.meta.url));
/** Holds our packages: the root of a checkout, or `node_modules/@aerodeck` in an installed kit. */
export const workspaceDir = path.dirname(federationDir);

export async function openProject(dir: string): Promise<Project> {
  const configFile = path.join(dir, 'module.config.ts');
  if (!existsSync(configFile)) throw new Error(`${dir} has no module.config.ts.`);
  const loaded = (await import(pathToFileURL(configFile).href)) as { default: ModuleConfig };
  const config = loaded.default;
  return { dir, config, version: `${readPackage(dir).version}-${draftHash}` };
}

/** The installed version of the package that an import such as `react/jsx-runtime` leads to. */
export function installedVersion(dir: string, request: string): string {
  const name = request.split('/', request.startsWith('@') ? 2 : 1).join('/');
  return readPackage(packageDir(dir, name)).version;
}

export function uniqueName({ config, version }: Project): string {
  return containerName(config.name, version);
}

function packageDir(from: string, name: string): string {
  // An installed kit holds our packages inside itself, beside this one.
  const folders = [from, federationDir].flatMap(
    (dir) => createRequire(path.join(dir, 'package.json')).resolve.paths(name) ?? [],
  );
  const found = folders.map((folder) => path.join(folder, name)).find((dir) => existsSync(dir));
  if (!found) throw new Error(`${name} is not installed. Run npm install.`);
  return realpathSync(found);
}

function readPackage(dir: string): PackageFile {
  return JSON.parse(readFileSync(path.join(dir, 'package.json'), 'utf8')) as PackageFile;
}
