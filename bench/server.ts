import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { get } from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import autocannon from 'autocannon';
import { root, temporaryFolder } from '../e2e/support/command';
import { median } from './median';

const headers = { 'accept-encoding': 'br' };

/** autocannon decodes each body as text, which would make it slower than either server. */
function discardBodies(client) {
  client.pipelinedRequests.addBody = () => {};
}

async function load(options) {
  const result = await autocannon({
    connections: 20,
    headers,
    setupClient: discardBodies,
    ...options,
  });
  if (result.errors + result.non2xx > 0) throw new Error(`Requests to ${options.url} failed.`);
  return result.requests.average;
}

/** Pages a second from the shop, and from a bare route that sends the same bytes. */
export async function measureThroughput(pageUrl: string) {
  const file = path.join(temporaryFolder(), 'page.br');
  const [response] = await once(get(pageUrl, { headers }), 'response');
  writeFileSync(file, await buffer(response));
  const server = spawn(process.execPath, [path.join(root, 'bench/bare-server.js'), file]);
  try {
    const bareUrl = String((await once(server.stdout, 'data'))[0]).trim();
    const [shop, bare] = [[], []];
    for (let round = 0; round < 11; round++) {
      bare.push(await load({ url: bareUrl, duration: 2 }));
      shop.push(await load({ url: pageUrl, duration: 2 }));
    }
    return { shop: median(shop), bare: median(bare) };
  } finally {
    server.kill();
  }
}

/** The server's resident megabytes after each fifth of 100,000 mixed requests. */
export async function measureMemory(shop, paths: string[]) {
  const { modules } = await shop.api('/release.json');
  const all = [...paths, `${modules.catalogue.url}entry.js`, '/release.json', '/readyz'];
  const megabytes = [];
  for (let part = 0; part < 5; part++) {
    await load({ url: shop.url, amount: 20_000, requests: all.map((path) => ({ path })) });
    const kibibytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(shop.pid)]));
    megabytes.push(Math.round((kibibytes * 1024) / 1e6));
  }
  return megabytes;
}
