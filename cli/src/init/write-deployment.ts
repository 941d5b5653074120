import * as fs from 'node:fs';
import path from 'node:path';
import { checkProductionSettings } from '../serve/production-settings';
import { freshSecrets, randomToken } from '../settings/generated-secrets';
import { readSettingsFile } from '../settings/read-settings';

export interface Deployment {
  settingsFile: string;
  written: string[];
  /** The files that were there already, and are as they were. */
  kept: string[];
  /** A sentence about each setting that `serve` still lacks or refuses. */
  missing: string[];
}

/** Writes the settings and the files for deploying that a shop folder lacks. */
export function writeDeployment(templateDir: string, dir: string): Deployment {
  if (!fs.existsSync(path.join(dir, 'shop.json'))) {
    throw new Error(`${dir} has no shop.json. Make a shop folder first, with aerodeck init.`);
  }
  const template = (name: string): string => fs.readFileSync(path.join(templateDir, name), 'utf8');
  const secrets = Object.entries({ ...freshSecrets(), POSTGRES_PASSWORD: randomToken() });
  const files = {
    '.env': template('settings.env').replace(
      '{{secrets}}',
      secrets.map(([name, value]) => `${name}=${value}`).join('\n'),
    ),
    '.dockerignore': template('dockerignore'),
    ...Object.fromEntries(
      ['Dockerfile', 'compose.yaml', 'Caddyfile', 'aws.yaml'].map((name) => [name, template(name)]),
    ),
  };

  // Before there is a secret for git to find.
  addMissingLines(path.join(dir, '.gitignore'), template('gitignore'));
  const [written, kept]: [string[], string[]] = [[], []];
  for (const [name, text] of Object.entries(files)) {
    const isNew = createFile(path.join(dir, name), text, name === '.env' ? 0o600 : 0o666);
    (isNew ? written : kept).push(name);
  }

  const settingsFile = path.resolve(dir, '.env');
  const { faults } = checkProductionSettings({ ...readSettingsFile(settingsFile), SHOP_DIR: dir });
  return { settingsFile, written, kept, missing: faults };
}

function createFile(file: string, text: string, mode: number): boolean {
  try {
    fs.writeFileSync(file, text, { flag: 'wx', mode, flush: true });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

function addMissingLines(file: string, wanted: string): void {
  const text = fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';
  const present = text.split(/\r?\n/);
  const missing = wanted.split(/\r?\n/).filter((line) => line && !present.includes(line));
  if (missing.length === 0) return;
  fs.appendFileSync(file, `${present.at(-1) ? '\n' : ''}${missing.join('\n')}\n`);
}
