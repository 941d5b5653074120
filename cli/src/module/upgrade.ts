import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { kitName, readKit, readPackageFile, vendorKit } from './vendor-kit';

export async function upgrade({ dir }: { dir: string }): Promise<void> {
  const project = existsSync(path.join(dir, 'package.json')) ? await readPackageFile(dir) : {};
  const [, old] = /^file:(vendor\/[\w.-]+\.tgz)$/.exec(project.dependencies?.[kitName] ?? '') ?? [];
  if (!old) throw new Error(`${path.resolve(dir)} is no project with a kit in vendor/.`);

  const file = await vendorKit(await readKit(), dir);
  if (file === old) return console.log('The project has this kit already.');
  await rm(path.join(dir, old), { force: true });
  console.log(`The kit is now ${file}. In the project, run npm install and npm test.`);
}
