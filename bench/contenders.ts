import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import path from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { matchRoute } from '../federation/src/format/match-route';
import { contentTypeOf } from '../federation/src/release/content-type';
import Fastify from 'fastify';
import { root } from '../e2e/support/command';
import { buildTwin } from './twin/build-twin';

/**
 * Serves files from memory with brotli, as the shop does. A path without an extension is a page.
 * The API is the shop's.
 */
async function serveFiles(shopUrl: string, files: Map<string, string | Buffer>) {
  const app = Fastify({ forceCloseConnections: true });
  app.get('/healthz', () => 'ok');
  app.get('/api/*', ({ url, headers }, reply) => {
    request(shopUrl + url, { headers }, (answer) =>
      reply.code(answer.statusCode).headers(answer.headers).send(answer),
    ).end();
  });
  for (const [url, content] of files) {
    const bytes = brotliCompressSync(content);
    const type = path.extname(url) ? contentTypeOf(url) : 'text/html; charset=utf-8';
    app.get(url, (_request, reply) =>
      reply.header('content-encoding', 'br').type(type).send(bytes),
    );
  }
  return { url: await app.listen({ host: '127.0.0.1', port: 0 }), close: () => app.close() };
}

const pageOf = async (shopUrl: string, page: string) => (await fetch(shopUrl + page)).text();

async function picturesOf(shopUrl: string) {
  const { shop } = await (await fetch(`${shopUrl}/page-data.json`)).json();
  const pictures = new Map<string, string | Buffer>();
  for (const url of [shop.brand.logo.url, ...Object.values(shop.pictures)]) {
    pictures.set(url, Buffer.from(await (await fetch(shopUrl + url)).arrayBuffer()));
  }
  return pictures;
}

/** The page's own HTML and CSS as one static file, which nothing can paint sooner than. */
export async function startFloor(shopUrl: string, pages: string[]) {
  const files = await picturesOf(shopUrl);
  for (const page of pages) {
    files.set(
      page,
      (await pageOf(shopUrl, page)).replace(/<script.*?<\/script>|<link rel="preload".*?>/gs, ''),
    );
  }
  return serveFiles(shopUrl, files);
}

/** The twin, with each route's files preloaded and the same data in its pages. */
export async function startTwin(shopUrl: string, pages: string[]) {
  const { dir, filesOf } = await buildTwin();
  const { host } = JSON.parse(readFileSync(path.join(root, 'shell/dist/manifest.json'), 'utf8'));
  const files = await picturesOf(shopUrl);
  for (const file of readdirSync(dir)) files.set(`/${file}`, readFileSync(path.join(dir, file)));

  for (const page of pages) {
    const route = matchRoute(host.routes, page);
    const entry = filesOf('shell', host.entry);
    const wanted = [{ module: route.module, expose: route.page }, ...route.preload];
    const head = [
      ...new Set([...entry, ...wanted.flatMap(({ module, expose }) => filesOf(module, expose))]),
    ].map((file) => {
      if (file.endsWith('.css')) return `<link rel="stylesheet" href="/${file}">`;
      return entry.includes(file)
        ? `<script defer src="/${file}"></script>`
        : `<link rel="preload" as="script" href="/${file}">`;
    });
    const { data } = JSON.parse(
      /id="page-data">(.*?)<\/script>/s.exec(await pageOf(shopUrl, page))[1],
    );
    const payload = JSON.stringify({ release: { modules: {} }, data, prerendered: false });
    files.set(
      page,
      `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${head.join('')}` +
        `<div id="root"></div><script type="application/json" id="page-data">${payload}</script>`,
    );
  }
  return serveFiles(shopUrl, files);
}
