import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { watchFile } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import path from 'node:path';
import webpack, { type Compilation } from 'webpack';
import WebpackDevServer from 'webpack-dev-server';
import { devVersion, type ModuleDescription } from '../format/description';
import { leaveDevNote } from '../server/dev-modules';
import { containerChunk, stylesChunk } from './browser-config';
import { devConfig } from './dev-config';
import { openProject, uniqueName, workspaceDir, type Project } from './project';

/**
 * Serves a module, and beside a remote the shell, which brings the development build of React. A
 * shop run by `aerodeck start` loads both from here for as long as this process lives.
 */
export async function serveModule(project: Project, dataDir: string): Promise<string> {
  watchFile(path.join(project.dir, 'module.config.ts'), () =>
    console.warn('module.config.ts has changed. Start the development server again to apply it.'),
  );
  const shell =
    project.config.kind === 'remote' &&
    openProject(path.join(workspaceDir, 'shell')).then((found) => serve(found, dataDir));
  const [url] = await Promise.all([serve(project, dataDir), shell]);
  return url;
}

async function serve(source: Project, dataDir: string): Promise<string> {
  const project = { ...source, version: devVersion };
  const port = await freePort();
  // A preview runs on another site, so any site may read. The folder's name keeps the rest out.
  const folder = `/${randomUUID()}/`;
  const url = `http://127.0.0.1:${port}${folder}`;

  const compiler = webpack(devConfig(project));
  const server = new WebpackDevServer(
    {
      host: '127.0.0.1',
      port,
      hot: true,
      setupExitSignals: false,
      static: false,
      allowedHosts: 'all',
      headers: { 'access-control-allow-origin': '*' },
      webSocketServer: { options: { path: `${folder}ws` } },
      client: { logging: 'warn', overlay: { errors: true, warnings: false, runtimeErrors: false } },
      devMiddleware: { publicPath: folder, stats: 'errors-warnings' },
      // The server's own pages would give the folder's name away.
      setupMiddlewares: (all) => all.filter(({ name }) => !name?.startsWith('webpack-dev-server')),
    },
    compiler,
  );
  const announced = new Promise<void>((resolve) => {
    compiler.hooks.done.tap('announce', ({ compilation }) => {
      leaveDevNote(
        path.join(dataDir, 'dev'),
        project.config.name,
        describe(project, url, compilation),
      );
      resolve();
    });
  });
  await server.start();
  await announced;
  return url;
}

function describe(project: Project, url: string, compilation: Compilation): ModuleDescription {
  const { config, version } = project;
  const styles = compilation.getAsset(`${stylesChunk}.css`) ? [`${stylesChunk}.css`] : [];
  // A container fetches its own chunks, which change with the code.
  const exposes =
    config.kind === 'remote'
      ? Object.keys(config.exposes).map((name) => [name, { scripts: [], styles }])
      : Object.keys(config.entries).map((name) => [name, { scripts: [`${name}.js`], styles }]);
  return {
    version,
    url,
    exposes: Object.fromEntries(exposes) as ModuleDescription['exposes'],
    integrity: {},
    ...(config.kind === 'remote' && {
      container: { name: uniqueName(project), entry: `${containerChunk}.js` },
      adds: config.adds,
    }),
  };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
