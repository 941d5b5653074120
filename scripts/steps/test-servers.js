import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from '../../module-kit/presets/find-program.js';
import { announce } from './run.js';
import { condaPrograms, installFromConda, installFromDebian, isRoot } from './system-packages.js';

const nobody = 65_534;

const testServers = [
  { name: 'PostgreSQL', setting: 'TEST_DATABASE_URL', start: startPostgres },
  { name: 'PgBouncer', setting: 'TEST_PGBOUNCER_URL', start: startPgBouncer },
  { name: 'SeaweedFS', setting: 'TEST_S3_URL', start: startS3 },
];

/**
 * Starts each server that the environment does not name yet, and names it there. They end with this
 * process. Returns a sentence about each one that cannot be had.
 */
export async function startTestServers(names = testServers.map(({ name }) => name)) {
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
  const missing = [];
  for (const { name, setting, start } of testServers) {
    if (process.env[setting] || !names.includes(name)) continue;
    announce(`Starting ${name}`);
    const url = await start();
    if (url) process.env[setting] = url;
    else missing.push(`${name} is not installed, and ${setting} is not set.`);
  }
  return missing;
}

async function startPostgres() {
  const debian = '/usr/lib/postgresql';
  const find = () => {
    const versions = fs.existsSync(debian) ? fs.readdirSync(debian) : [];
    const folders = versions.map((version) => path.join(debian, version, 'bin'));
    return findProgram(['initdb'], [...folders, condaPrograms('postgresql')]);
  };
  if (!find()) (isRoot ? installFromDebian : installFromConda)('postgresql');
  if (!find()) return undefined;
  const programs = path.dirname(fs.realpathSync(find()));
  // The test of backup and restore needs the pg_dump of this very version.
  process.env.PATH = programs + path.delimiter + process.env.PATH;

  const folder = fs.mkdtempSync(path.join(tmpdir(), 'aerodeck-postgres-'));
  // PostgreSQL refuses to run as root.
  const options = { cwd: folder, stdio: 'pipe', ...(isRoot && { uid: nobody, gid: nobody }) };
  if (isRoot) fs.chownSync(folder, nobody, nobody);
  const call = (name, args) =>
    execFileSync(path.join(programs, name), ['-D', path.join(folder, 'data'), ...args], options);

  call('initdb', ['-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync']);
  const [port] = await freePorts(1);
  const flags = `-h 127.0.0.1 -p ${port} -k '' -c fsync=off -c max_connections=300`;
  call('pg_ctl', ['start', '--wait', '--log', 'log', '-o', flags]);
  process.on('exit', () => {
    call('pg_ctl', ['stop', '--mode', 'immediate']);
    fs.rmSync(folder, { recursive: true, force: true });
  });
  return `postgres://postgres@127.0.0.1:${port}/postgres`;
}

/** In front of PostgreSQL, in transaction mode, and otherwise as it comes. */
async function startPgBouncer() {
  if (!process.env.TEST_DATABASE_URL) return undefined;
  const find = () => findProgram(['pgbouncer'], ['/usr/sbin']);
  if (!find()) installFromDebian('pgbouncer');
  if (!find()) return undefined;

  const url = new URL(process.env.TEST_DATABASE_URL);
  const [port] = await freePorts(1);
  const folder = fs.mkdtempSync(path.join(tmpdir(), 'aerodeck-pgbouncer-'));
  const [user, password] = [url.username, url.password].map(decodeURIComponent);
  fs.writeFileSync(path.join(folder, 'users'), `"${user}" "${password}"\n`);
  const settings = [
    ...['[databases]', `* = host=${url.hostname} port=${url.port || 5432}`, '[pgbouncer]'],
    ...['listen_addr = 127.0.0.1', `listen_port = ${port}`, 'unix_socket_dir ='],
    ...['auth_type = trust', 'auth_file = users', 'pool_mode = transaction'],
  ];
  fs.writeFileSync(path.join(folder, 'pgbouncer.ini'), settings.join('\n'));
  // It too refuses to run as root.
  if (isRoot) fs.chownSync(folder, nobody, nobody);
  const log = path.join(folder, 'log');
  const server = spawn(find(), ['pgbouncer.ini'], {
    cwd: folder,
    stdio: ['ignore', 'ignore', fs.openSync(log, 'w')],
    ...(isRoot && { uid: nobody, gid: nobody }),
  });
  server.unref();
  process.on('exit', () => {
    server.kill('SIGKILL');
    fs.rmSync(folder, { recursive: true, force: true });
  });

  const printed = () => fs.readFileSync(log, 'utf8');
  while (!printed().includes('process up')) {
    if (server.exitCode !== null) throw new Error(`PgBouncer did not start:\n${printed()}`);
    await sleep(50);
  }
  url.host = `127.0.0.1:${port}`;
  return url.href;
}

async function startS3() {
  const find = () => findProgram(['weed'], [condaPrograms('seaweedfs')]);
  if (!find()) installFromConda('seaweedfs');
  if (!find()) return undefined;

  const folder = fs.mkdtempSync(path.join(tmpdir(), 'aerodeck-s3-'));
  const listeners = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [
    `${part}.port`,
    `${part}.port.grpc`,
  ]);
  const ports = await freePorts(listeners.length);
  const flags = [
    ...['-dir=.', '-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false'],
    // Every bucket takes volumes of its own.
    ...['-master.volumeSizeLimitMB=64', '-volume.max=2000'],
    // With no users it takes any credentials.
    ...['-s3', '-s3.iam=false', '-s3.port.iceberg=0'],
    ...listeners.map((listener, index) => `-${listener}=${ports[index]}`),
  ];
  const log = path.join(folder, 'log');
  const server = spawn(find(), ['server', ...flags], {
    cwd: folder,
    // With AWS credentials in its environment, it would accept no others.
    env: {},
    stdio: ['ignore', 'ignore', fs.openSync(log, 'w')],
  });
  server.unref();
  process.on('exit', () => {
    server.kill('SIGKILL');
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });

  const url = `http://127.0.0.1:${ports[0]}`;
  const put = (key, body) =>
    fetch(`${url}/${key}`, { method: 'PUT', body, signal: AbortSignal.timeout(10_000) }).then(
      (response) => response.ok,
      () => false,
    );
  for (const end = Date.now() + 60_000; Date.now() < end && server.exitCode === null;) {
    await put('ready');
    if (await put('ready/file', 'x'.repeat(4096))) return url;
    await sleep(500);
  }
  throw new Error(`SeaweedFS did not start:\n${fs.readFileSync(log, 'utf8').slice(-2000)}`);
}

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}
