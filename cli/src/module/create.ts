import { existsSync, readdirSync, statSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { moduleName, ownerOfPath } from '@aerodeck/federation/release';
import { templateFolder } from '../bundled';
import { readBundled } from '../release/install-bundled';
import { readKit, vendorKit } from './vendor-kit';

const longestLinkLabel = 30;

export async function create(name: string, { dir = name }: { dir?: string }): Promise<void> {
  await checkName(name);
  checkFolder(dir);
  const kit = await readKit();

  const words = name.replace(/-+/g, ' ').slice(0, longestLinkLabel).trim();
  const title = words.charAt(0).toUpperCase() + words.slice(1);
  for (const file of readdirSync(templateFolder, { recursive: true, encoding: 'utf8' })) {
    const source = path.join(templateFolder, file);
    if (!statSync(source).isFile()) continue;
    const text = (await readFile(source, 'utf8')).replace(/my-module|My module/g, (found) =>
      found === 'my-module' ? name : title,
    );
    // npm leaves a .gitignore out of a package.
    const target = path.join(dir, file === 'gitignore' ? '.gitignore' : file);
    await mkdir(path.dirname(target), { recursive: true });
    await writeFile(target, text);
  }
  await vendorKit(kit, dir);
  console.log(
    `Created ${name} in ${path.resolve(dir)}. There, run:\n\n  npm install\n  npm run dev`,
  );
}

async function checkName(name: string): Promise<void> {
  const [fault] = moduleName.safeParse(name).error?.issues ?? [];
  if (fault) throw new Error(`"${name}" cannot name a module. ${fault.message}.`);
  for (const { manifest } of await readBundled()) {
    if (manifest.module === name) throw new Error(`The shop already has a module named ${name}.`);
    const owner = manifest.host && ownerOfPath(name, manifest);
    if (owner) throw new Error(`That name would hide /${name}, which belongs to ${owner}.`);
  }
}

function checkFolder(dir: string): void {
  // A repository that was just made counts as empty.
  const isEmpty = (): boolean => readdirSync(dir).every((name) => name === '.git');
  if (existsSync(dir) && !(statSync(dir).isDirectory() && isEmpty())) {
    throw new Error(`${path.resolve(dir)} is not an empty folder. Choose another with --dir.`);
  }
}
