import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { VersionDescription } from '../format/description';

/** The modules whose development server has left a note in this folder and is still running. */
export function readDevModules(folder: string): Map<string, VersionDescription> {
  const modules = new Map<string, VersionDescription>();
  for (const file of existsSync(folder) ? readdirSync(folder) : []) {
    try {
      const text = readFileSync(path.join(folder, file), 'utf8');
      const note = JSON.parse(text) as { pid: number; description: VersionDescription };
      process.kill(note.pid, 0);
      modules.set(path.basename(file, '.json'), note.description);
    } catch {
      // Half written, or left by a server that was killed: the released version is served.
    }
  }
  return modules;
}
