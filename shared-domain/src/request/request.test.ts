import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterEach, expect, test } from '@jest/globals';
import { ApiError } from './api-error';
import { request } from './request';

let server;

async function serve(handler) {
  server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { apiUrl: `http://127.0.0.1:${server.address().port}` };
}

const answering = (status, body) => serve((_, response) => response.writeHead(status).end(body));

const echoing = () =>
  serve(async (incoming, response) => {
    const { method, url, headers } = incoming;
    response.end(JSON.stringify({ method, url, headers, body: await text(incoming) }));
  });

afterEach(() => {
  server.closeAllConnections();
  server.close();
});

test('parameters and the query stay text, and empty values are left out', async () => {
  const seen = await request(await echoing(), 'GET /api/orders/{id}', {
    params: { id: 'a/b?c' },
    query: { q: 'x&y=+', limit: 0, after: null, kind: '', map: ['a', 'b'] },
  });
  expect(seen.url).toBe('/api/orders/a%2Fb%3Fc?q=x%26y%3D%2B&limit=0&map=a&map=b');
  expect(seen.headers).not.toHaveProperty('authorization');
  expect(seen.headers).not.toHaveProperty('content-type');
});

test('a body goes as JSON, with the token as Bearer', async () => {
  const options = { body: { a: 1 }, token: 'secret', headers: { 'idempotency-key': 'once' } };
  expect(await request(await echoing(), 'POST /api/orders', options)).toMatchObject({
    method: 'POST',
    body: '{"a":1}',
    headers: {
      authorization: 'Bearer secret',
      'content-type': 'application/json',
      'idempotency-key': 'once',
    },
  });
});

test('files go and come as they are', async () => {
  const options = { body: new Blob(['a;b']), as: 'blob' };
  const file = await request(await echoing(), 'POST /api/files', options);
  expect(JSON.parse(await file.text())).toMatchObject({
    body: 'a;b',
    headers: { 'content-type': 'application/octet-stream' },
  });
});

test('an answer without content gives nothing', async () => {
  expect(await request(await answering(204), 'DELETE /api/things')).toBeUndefined();
});

test('a problem becomes an error with its detail, status and code', async () => {
  const host = await answering(409, JSON.stringify({ detail: 'Taken.', code: 'taken' }));
  const error = await request(host, 'GET /api/things').catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ApiError);
  expect(error).toMatchObject({ status: 409, message: 'Taken.', code: 'taken' });
});

test.each(['<h1>Bad gateway</h1>', 'null', '{"detail":[{"at":"proxy"}]}'])(
  'the error body %s is not shown to the customer',
  async (body) => {
    await expect(request(await answering(502, body), 'GET /api/things')).rejects.toMatchObject({
      status: 502,
      message: 'The shop answered 502. Please try again.',
    });
  },
);

test('a dropped connection says to check the connection', async () => {
  const host = await serve((incoming) => incoming.destroy());
  await expect(request(host, 'GET /api/things')).rejects.toMatchObject({
    status: 0,
    message: expect.stringContaining('could not be reached'),
  });
});

test('an answer that stalls halfway times out', async () => {
  const host = await serve((_, response) => response.write('{'));
  const options = { timeoutMs: 50, signal: new AbortController().signal };
  await expect(request(host, 'GET /api/things', options)).rejects.toThrow('took too long');
});

test('the caller’s own abort is not reported as a fault', async () => {
  const controller = new AbortController();
  const host = await serve(() => controller.abort());
  await expect(
    request(host, 'GET /api/things', { signal: controller.signal }),
  ).rejects.toMatchObject({ name: 'AbortError' });
});
