import { execFileSync } from 'node:child_process';

/** Without comments and psql's own commands, any client can run it. */
export function dumpDatabase(url: string) {
  const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', url], { encoding: 'utf8' });
  return dump.replace(/^(--.*|\\\w+ \w+)?\n/gm, '');
}
