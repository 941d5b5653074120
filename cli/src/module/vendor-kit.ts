import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { kitFile, packageVersion } from '../bundled';

export const kitName = '@aerodeck/module-kit';

export interface PackageFile {
  dependencies?: Record<string, string>;
}

export async function readKit(): Promise<Buffer> {
  if (existsSync(kitFile)) return readFile(kitFile);
  throw new Error(
    'This copy of the command carries no kit. Use that of the aerodeck package, or run npm run build in a checkout.',
  );
}

export async function readPackageFile(dir: string): Promise<PackageFile> {
  return JSON.parse(await readFile(path.join(dir, 'package.json'), 'utf8')) as PackageFile;
}

/** Puts the kit into a project as its dependency, and gives the file's path there. */
export async function vendorKit(kit: Buffer, dir: string): Promise<string> {
  // npm installs a file anew only under a new name.
  const hash = createHash('sha256').update(kit).digest('hex').slice(0, 8);
  const file = `vendor/module-kit-${packageVersion()}-${hash}.tgz`;
  await mkdir(path.join(dir, 'vendor'), { recursive: true });
  await writeFile(path.join(dir, file), kit);

  const project = await readPackageFile(dir);
  project.dependencies = { ...project.dependencies, [kitName]: `file:${file}` };
  await writeFile(path.join(dir, 'package.json'), `${JSON.stringify(project, null, 2)}\n`);
  return file;
}
