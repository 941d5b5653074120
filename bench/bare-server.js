// The least that Fastify can do to send a page's bytes. Prints its address.
import { readFileSync } from 'node:fs';
import Fastify from 'fastify';

const bytes = readFileSync(process.argv[2]);
const app = Fastify();
app.get('/', (_request, reply) => {
  reply.header('content-encoding', 'br').type('text/html; charset=utf-8').send(bytes);
});
console.log(await app.listen({ host: '127.0.0.1', port: 0 }));
