import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readBuild } from '../release/read-build';
import { hashInputs } from './hash-inputs';
import { provideShop } from './local-shop';
import { openProject, type Project } from './project';
import { testModule } from './test-module';

/** The root of the npm project: the module's own folder, or the one that has it as a workspace. */
const home = process.env.npm_config_local_prefix ?? process.cwd();

async function build(project: Project): Promise<void> {
  const { name } = project.config;
  const dist = path.join(project.dir, 'dist');
  const [inputs, inputsFile] = [hashInputs(project, home), path.join(dist, '.inputs')];
  const last = await readBuild(dist).catch(() => undefined);
  if (last && existsSync(inputsFile) && readFileSync(inputsFile, 'utf8') === inputs) {
    return console.log(`${name} ${last.manifest.version} is up to date`);
  }

  // Prerendering must see the React that browsers get.
  process.env.NODE_ENV = 'production';
  const { buildModule } = await import('./build-module');
  const { version } = await buildModule(project);
  writeFileSync(inputsFile, inputs);
  console.log(`${name} ${version} built in ${process.uptime().toFixed(1)} s`);
}

async function dev(project: Project): Promise<void> {
  const envFile = path.join(home, '.env');
  if (existsSync(envFile)) process.loadEnvFile(envFile);
  const dataDir = path.resolve(home, process.env.DATA_DIR?.trim() || '.data');
  process.env.DATA_DIR = dataDir;

  const [shopUrl, { serveModule }] = await Promise.all([
    provideShop(home, dataDir),
    import('./dev-server'),
  ]);
  const url = await serveModule(project, dataDir);
  const { config } = project;
  const pages = config.kind === 'remote' ? (config.adds?.pages ?? []) : [];
  const page = pages.find(({ pattern }) => !/[:*]/.test(pattern))?.pattern ?? '/';
  console.log(`${config.name} is served from ${url}. Open ${shopUrl}${page} to see it.`);
}

async function test(project: Project): Promise<void> {
  const failed = await testModule(project, home);
  if (failed.length > 0) throw new Error(`Failed: ${failed.join(', ')}.`);
  console.log(`${project.config.name} passed in ${process.uptime().toFixed(0)} s`);
}

const run = new Map([
  ['build', build],
  ['dev', dev],
  ['test', test],
]).get(process.argv[2] ?? '');

try {
  if (!run) throw new Error('Usage, in the folder of a module: aerodeck-module build | dev | test');
  await run(await openProject(process.cwd()));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
