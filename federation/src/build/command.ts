import path from 'node:path';
import { readBuild } from '../release/read-build';
import { openProject, type Project } from './project';

async function build(project: Project): Promise<void> {
  const label = `${project.config.name} ${project.version}`;
  const last = await readBuild(path.join(project.dir, 'dist')).catch(() => undefined);
  if (last?.manifest.version === project.version) return console.log(`${label} is up to date`);

  // Prerendering must see the React that browsers get.
  process.env.NODE_ENV = 'production';
  const { buildModule } = await import('./build-module');
  await buildModule(project);
  console.log(`${label} built in ${process.uptime().toFixed(1)} s`);
}

async function dev(project: Project): Promise<void> {
  const { serveModule } = await import('./dev-server');
  const url = await serveModule(project);
  console.log(`${project.config.name} is served from ${url}. Reload the running shop to see it.`);
}

const run = new Map([
  ['build', build],
  ['dev', dev],
]).get(process.argv[2] ?? '');

try {
  if (!run) throw new Error('Usage, in the folder of a module: aerodeck-module build | dev');
  await run(await openProject(process.cwd()));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
