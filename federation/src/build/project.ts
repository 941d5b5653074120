import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { containerName } from '../format/container-name';
import type { ModuleConfig } from './config';

/** A module's folder, ready to build. */
export interface Project {
  dir: string;
  config: ModuleConfig;
  /** The package's version and a hash of the build's inputs. */
  version: string;
}

interface PackageFile {
  version: string;
}

const federationDir = fileURLToPath(new URL('../..', import.meta.url));
/** Holds our packages: the root of a checkout, or `node_modules/@aerodeck` in an installed kit. */
export const workspaceDir = path.dirname(federationDir);

export async function openProject(dir: string): Promise<Project> {
  const configFile = path.join(dir, 'module.config.ts');
  if (!existsSync(configFile)) throw new Error(`${dir} has no module.config.ts.`);
  const loaded = (await import(pathToFileURL(configFile).href)) as { default: ModuleConfig };
  const config = loaded.default;
  return { dir, config, version: `${readPackage(dir).version}-${hashInputs(dir, config)}` };
}

/** The installed version of the package that an import such as `react/jsx-runtime` leads to. */
export function installedVersion(dir: string, request: string): string {
  const name = request.split('/', request.startsWith('@') ? 2 : 1).join('/');
  return readPackage(packageDir(dir, name)).version;
}

export function uniqueName({ config, version }: Project): string {
  return containerName(config.name, version);
}

function hashInputs(dir: string, config: ModuleConfig): string {
  const libraries = ['shared-domain', 'shared-ui'].map((name) =>
    packageDir(dir, `@aerodeck/${name}`),
  );
  const preset = ['build', 'format', ...(config.kind === 'host' ? ['loader'] : [])];
  const inputs = [
    dir,
    ...libraries,
    ...preset.map((part) => path.join(federationDir, 'src', part)),
    path.join(workspaceDir, 'package-lock.json'),
    path.join(workspaceDir, 'tsconfig.base.json'),
  ];
  const hash = createHash('sha256');
  for (const input of inputs) {
    for (const file of sourceFiles(input)) {
      const name = path.relative(input, file).replaceAll(path.sep, '/');
      hash.update(`${name}\0`).update(readFileSync(file)).update('\0');
    }
  }
  return hash.digest('hex').slice(0, 8);
}

const notBuilt =
  /^(\.|node_modules$|dist(\.|$)|testing$|e2e$|test-results$|catalogue\.json$)|\.test\.tsx?$|\.md$/;

function sourceFiles(input: string): string[] {
  if (!existsSync(input)) return [];
  if (!statSync(input).isDirectory()) return [input];
  return readdirSync(input)
    .filter((name) => !notBuilt.test(name))
    .sort()
    .flatMap((name) => sourceFiles(path.join(input, name)));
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
