// Writes dist/module-kit.tgz, the one dependency of a module's project, and dist/template.
import { execSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { build } from 'esbuild';
import { root } from './steps/run.js';
import { readPackage } from './steps/workspaces.js';

/** The development server compiles the shell, so its source comes too. */
const asSource = ['shared-domain', 'shared-ui', 'federation', 'shell'];
const notShipped =
  /^(node_modules|dist(\..*)?|template|module-kit\.tgz.*|\.data)$|\.test(-d)?\.tsx?$/;

const stage = fs.mkdtempSync(path.join(tmpdir(), 'aerodeck-kit-'));
process.on('exit', () => fs.rmSync(stage, { recursive: true, force: true }));

function copy(from, to) {
  const source = path.join(root, from);
  const filter = (file) =>
    file === source ||
    (file !== path.join(source, 'tsconfig.json') && !notShipped.test(path.basename(file)));
  fs.cpSync(source, path.join(stage, to), { recursive: true, filter });
}

function writePackage(folder, fields) {
  fs.writeFileSync(path.join(stage, folder, 'package.json'), JSON.stringify(fields, null, 2));
}

/** What the command and the packages in the kit need from a registry. */
function thirdPartyDependencies() {
  const lists = ['module-kit', ...asSource]
    .map(readPackage)
    .flatMap(({ dependencies, devDependencies }) => [dependencies, devDependencies]);
  const all = {};
  for (const list of [readPackage('.').dependencies, ...lists]) {
    for (const [name, version] of Object.entries(list ?? {})) {
      if (name.startsWith('@aerodeck/')) continue;
      if ((all[name] ??= version) !== version) {
        throw new Error(`The kit cannot hold both ${name} ${all[name]} and ${version}.`);
      }
    }
  }
  return all;
}

// npm never installs what a bundled package depends on, so only the kit names dependencies.
const bare = ({ dependencies, devDependencies, scripts, bin, ...rest }) => rest;
const place = (folder) => `node_modules/@aerodeck/${folder}`;

copy('module-kit', '.');
copy('docs', 'docs');
for (const folder of asSource) {
  copy(folder, place(folder));
  writePackage(place(folder), bare(readPackage(folder)));
}
const { version, engines } = readPackage('.');
for (const folder of ['bin', 'deploy', 'dist']) copy(folder, `${place('cli')}/${folder}`);
writePackage(place('cli'), { ...bare(readPackage('cli')), version });

// Playwright compiles no TypeScript below node_modules.
await build({
  entryPoints: [path.join(stage, 'browser/index.ts')],
  outfile: path.join(stage, 'browser/index.js'),
  bundle: true,
  packages: 'external',
  format: 'esm',
  platform: 'node',
});

const kit = readPackage('module-kit');
const bundled = [...asSource, 'cli'].map((folder) => readPackage(folder).name);
writePackage('.', {
  ...bare(kit),
  version,
  engines,
  bin: {
    aerodeck: `${place('cli')}/bin/aerodeck.js`,
    'aerodeck-module': `${place('federation')}/bin/aerodeck-module.js`,
  },
  exports: {
    ...kit.exports,
    './browser': { types: './browser/index.ts', default: './browser/index.js' },
  },
  dependencies: {
    ...Object.fromEntries(bundled.map((name) => [name, '*'])),
    ...thirdPartyDependencies(),
  },
  bundleDependencies: bundled,
});

// The options of an npm that runs this script, `--dry-run` for one, are not meant for this one.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith('npm_config_')),
);
const packed = execSync('npm pack --silent', { cwd: stage, env, encoding: 'utf8' }).trim();
const target = path.join(root, 'dist/module-kit.tgz');
fs.copyFileSync(path.join(stage, packed), `${target}.${process.pid}`);
fs.renameSync(`${target}.${process.pid}`, target);

fs.rmSync(path.join(root, 'dist/template'), { recursive: true, force: true });
fs.cpSync(path.join(root, 'module-kit/template'), path.join(root, 'dist/template'), {
  recursive: true,
});
