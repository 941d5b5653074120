import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { freePort } from './ports';

/** Stands between a client and a test server, as a network that can fail. */
export async function linkTo(serverUrl: string) {
  const url = new URL(serverUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = new Set<Socket>();
  let isUp = true;

  const relay = createServer((client) => {
    if (!isUp) return client.destroy();
    const server = connect(target);
    for (const [from, to] of [
      [client, server],
      [server, client],
    ]) {
      sockets.add(from);
      from.pipe(to);
      from.on('error', () => to.destroy()).on('close', () => sockets.delete(from));
    }
  });
  const port = await freePort();
  await once(relay.listen(port, '127.0.0.1').unref(), 'listening');
  url.host = `127.0.0.1:${port}`;

  return {
    url: url.href,
    cut() {
      isUp = false;
      for (const socket of sockets) socket.destroy();
    },
    mend() {
      isUp = true;
    },
  };
}
