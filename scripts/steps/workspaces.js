import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from './run.js';

export const readPackage = (folder) =>
  JSON.parse(readFileSync(path.join(root, folder, 'package.json'), 'utf8'));

const has = (file) => (folder) => existsSync(path.join(root, folder, file));
const patterns = readPackage('.').workspaces.map((glob) => RegExp(`^${glob.replace('*', '.*')}$`));

export const workspaces = readdirSync(root)
  .filter((folder) => patterns.some((pattern) => pattern.test(folder)))
  .filter(has('package.json'));
export const moduleFolders = workspaces.filter(has('module.config.ts'));
