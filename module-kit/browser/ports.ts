import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';

function isFree(port: number) {
  return new Promise<boolean>((resolve) => {
    const server = createServer().listen(port, '127.0.0.1');
    server.on('error', () => resolve(false));
    server.on('listening', () => server.close(() => resolve(true)));
  });
}

// Each worker walks through a range of its own, below the ports that the system hands out.
const rangeSize = 2000;
// A run inside another run needs other ports than that one's.
const lowest = Number(process.env.FIRST_TEST_PORT ?? 12_000);
const first = lowest + (Number(process.env.TEST_PARALLEL_INDEX ?? 0) % 10) * rangeSize;
let offset = 2 * randomInt(rangeSize / 2);

/** A free port with a free port after it. */
export async function freePort() {
  for (;;) {
    offset = (offset + 2) % rangeSize;
    const port = first + offset;
    if ((await isFree(port)) && (await isFree(port + 1))) return port;
  }
}
