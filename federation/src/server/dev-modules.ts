import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import type { ModuleDescription } from '../format/description';

// A note is named `<module>.<process id>.json`, since each development server brings a shell.

/** Tells a shop on the same data folder to load a module from this process. */
export function leaveDevNote(folder: string, module: string, description: ModuleDescription): void {
  const file = path.join(folder, `${module}.${process.pid}.json`);
  if (!existsSync(file)) process.on('exit', () => rmSync(file, { force: true }));
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${file}.draft`, JSON.stringify(description));
  renameSync(`${file}.draft`, file);
}

/** The modules whose development server has left a note in this folder and is still running. */
export function readDevModules(folder: string): Map<string, ModuleDescription> {
  const modules = new Map<string, ModuleDescription>();
  for (const file of existsSync(folder) ? readdirSync(folder) : []) {
    const [, module, pid] = /^(.+)\.(\d+)\.json$/.exec(file) ?? [];
    if (!module) continue;
    try {
      process.kill(Number(pid), 0);
      const text = readFileSync(path.join(folder, file), 'utf8');
      modules.set(module, JSON.parse(text) as ModuleDescription);
    } catch {
      // Left by a server that was killed: the released version is served.
    }
  }
  return modules;
}
