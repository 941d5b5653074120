import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'dotenv';
import type { Environment, SettingName } from './schema';

export const randomToken = (): string => randomBytes(32).toString('base64url');

export function freshSecrets(): Partial<Record<SettingName, string>> {
  return {
    ADMIN_TOKEN: randomToken(),
    RELEASE_SECRET: randomToken(),
    LICENCE_SIGNING_KEYS: randomToken(),
  };
}

function secretsFile(dataDir: string): string {
  return path.join(dataDir, 'secrets.env');
}

export function readGeneratedSecrets(dataDir: string): Environment {
  const file = secretsFile(dataDir);
  return existsSync(file) ? parse(readFileSync(file)) : {};
}

/** Makes each secret that the folder lacks, and keeps the others. */
export function generateSecrets(dataDir: string): void {
  const secrets = readGeneratedSecrets(dataDir);
  const missing = Object.entries(freshSecrets()).filter(([name]) => !secrets[name]);
  if (missing.length === 0) return;
  for (const [name, value] of missing) secrets[name] = value;

  const file = secretsFile(dataDir);
  const text = Object.entries(secrets).map(([name, value]) => `${name}=${value}\n`);
  writeFileSync(`${file}.new`, text.join(''), { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
}
