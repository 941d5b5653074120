import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { workspaceDir, type Project } from './project';

const ours = ['shared-domain', 'shared-ui', 'federation/src', 'module-kit/src', 'types'];
const settings = ['package-lock.json', 'tsconfig.base.json'];

/** Changes whenever a build could come out otherwise. It only decides whether to build again. */
export function hashInputs({ dir }: Project, home: string): string {
  const inputs = [
    dir,
    ...ours.map((name) => path.join(workspaceDir, name)),
    ...settings.map((name) => path.join(home, name)),
  ];
  const hash = createHash('sha256');
  for (const input of inputs) {
    for (const file of sourceFiles(input)) {
      hash
        .update(`${path.relative(input, file)}\0`)
        .update(readFileSync(file))
        .update('\0');
    }
  }
  return hash.digest('hex');
}

const notBuilt = /^(\.|node_modules$|dist(\.|$)|testing$|e2e$|test-results$)|\.test\.tsx?$|\.md$/;

function sourceFiles(input: string): string[] {
  if (!existsSync(input)) return [];
  if (!statSync(input).isDirectory()) return [input];
  return readdirSync(input)
    .filter((name) => !notBuilt.test(name))
    .sort()
    .flatMap((name) => sourceFiles(path.join(input, name)));
}
