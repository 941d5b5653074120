import { once } from 'node:events';
import { createServer } from 'node:net';

/** Fails at once for a port that cannot be had, before the slow steps of a start. */
export async function checkPort(port: number, host: string, setting = 'PORT'): Promise<void> {
  const server = createServer((socket) => socket.destroy()).listen(port, host);
  try {
    await once(server, 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(
      code === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop the program that has it, or set ${setting} to another.`
        : `Cannot listen on ${host}, port ${port} (${code}).`,
      { cause: error },
    );
  }
  await once(server.close(), 'close');
}
