import { once } from 'node:events';
import { createServer } from 'node:http';
import path from 'node:path';

const types = { '': 'text/html', '.css': 'text/css', '.js': 'text/javascript' };

/** Serves files from memory, on 127.0.0.1: to a browser, another site than the shop's localhost. */
export async function serveSite(files, { port = 0, headers = {} } = {}) {
  const server = createServer((request, response) => {
    const [name] = request.url.split('?');
    if (!Object.hasOwn(files, name)) return response.writeHead(404).end();
    const type = `${types[path.extname(name)]}; charset=utf-8`;
    response.writeHead(200, { 'content-type': type, ...headers }).end(files[name]);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
