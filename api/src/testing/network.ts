import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

export interface Network {
  url: string;
  /** Open connections pass nothing more, and neither end is told. New ones work. */
  silence(): void;
  /** Open connections break. New ones are refused, or taken and never answered, until `mend`. */
  cut(newOnes?: 'refused' | 'unanswered'): void;
  mend(): Promise<void>;
  close(): void;
}

/** Stands between the shop and a test server. */
export async function networkTo(serverUrl: string): Promise<Network> {
  const url = new URL(serverUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const sockets = new Set<Socket>();
  let answers = true;

  const relay = createServer({ allowHalfOpen: true }, (client) => {
    sockets.add(client.on('error', () => {}));
    if (!answers) return;
    const server = connect(target).on('error', () => {});
    sockets.add(server);
    client.pipe(server).pipe(client);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const { port } = relay.address() as AddressInfo;
  url.host = `127.0.0.1:${port}`;

  function cut(newOnes = 'refused'): void {
    answers = false;
    if (newOnes === 'refused') relay.close();
    for (const socket of sockets) socket.destroy();
  }
  return {
    url: url.href,
    silence: () => sockets.forEach((socket) => socket.unpipe()),
    cut,
    async mend() {
      answers = true;
      if (!relay.listening) await once(relay.listen(port, '127.0.0.1'), 'listening');
    },
    close: () => cut(),
  };
}
