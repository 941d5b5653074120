import path from 'node:path';
import { listFiles } from './files';

const extension = /\.(md|markdown)$/i;

export function listPages(shopDir: string): { name: string; file: string }[] {
  const dir = path.join(shopDir, 'pages');
  return listFiles(dir)
    .filter((file) => extension.test(file))
    .map((file) => ({
      name: file.replace(extension, '').toLowerCase(),
      file: path.join(dir, file),
    }));
}
