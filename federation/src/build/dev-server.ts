import { existsSync, rmSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import webpack from 'webpack';
import WebpackDevServer from 'webpack-dev-server';
import { hotUpdateEvent, type VersionDescription } from '../format/description';
import { browserConfig, containerChunk, stylesChunk } from './browser-config';
import { uniqueName, workspaceDir, type Project } from './project';

const loopbackOrigin = /^http:\/\/(127\.0\.0\.1|localhost)(:\d+)?$/;

/**
 * Serves one remote with hot reload, and leaves a note in the shop's data folder. A shop run by
 * `aerodeck start` loads the module from here for as long as this process lives.
 */
export async function serveModule(built: Project): Promise<string> {
  const { config, dir } = built;
  if (config.kind !== 'remote') throw new Error('Only a remote has a development server.');
  const exposes = Object.entries(config.exposes).map(([name, file]) => [
    name,
    hotWrapper(path.resolve(dir, file)),
  ]);
  const project = {
    dir,
    version: 'dev',
    config: { ...config, exposes: Object.fromEntries(exposes) as Record<string, string> },
  };

  const compiler = webpack(browserConfig(project, path.join(dir, 'dist.dev'), 'development'));
  const server = new WebpackDevServer(
    {
      host: '127.0.0.1',
      port: 'auto',
      hot: true,
      static: false,
      allowedHosts: ['127.0.0.1', 'localhost'],
      client: { logging: 'warn', overlay: { errors: true, warnings: false, runtimeErrors: false } },
      devMiddleware: { stats: 'errors-warnings' },
      headers: (request: { headers: { origin?: string } }): Record<string, string> => {
        const { origin = '' } = request.headers;
        return loopbackOrigin.test(origin) ? { 'access-control-allow-origin': origin } : {};
      },
    },
    compiler,
  );
  const compiled = new Promise((resolve) => compiler.hooks.done.tap('announce', resolve));
  await server.start();
  await compiled;

  const url = `http://127.0.0.1:${(server.server?.address() as AddressInfo).port}/`;
  const assets = { scripts: [], styles: [`${stylesChunk}.css`] };
  await leaveNote(config.name, {
    version: project.version,
    url,
    container: { name: uniqueName(project), entry: `${containerChunk}.js` },
    exposes: Object.fromEntries(Object.keys(config.exposes).map((name) => [name, assets])),
    integrity: {},
  });
  return url;
}

// The host runs production React, which has no Fast Refresh. This module stops an update from
// reloading the page, and tells the host to render the new export.
function hotWrapper(file: string): string {
  const source = JSON.stringify(file);
  const code = `
    import current from ${source};
    export { current as default };
    import.meta.webpackHot.accept(${source}, () => dispatchEvent(new Event('${hotUpdateEvent}')));`;
  return `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`;
}

async function leaveNote(module: string, description: VersionDescription): Promise<void> {
  const envFile = path.join(workspaceDir, '.env');
  if (existsSync(envFile)) process.loadEnvFile(envFile);
  const folder = path.resolve(workspaceDir, process.env.DATA_DIR ?? '.data', 'dev');
  const file = path.join(folder, `${module}.json`);
  await mkdir(folder, { recursive: true });
  await writeFile(file, JSON.stringify({ pid: process.pid, description }));
  process.on('exit', () => rmSync(file, { force: true }));
}
