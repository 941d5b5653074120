import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { afterAll, expect, test } from '@jest/globals';
import { locateBucket } from './s3-bucket';
import { s3Storage } from './s3-storage';

const objects = new Map<string, string>();
const server = createServer(async (request, response) => {
  const { url = '' } = request;
  const body = String(await buffer(request));
  if (url.startsWith('/elsewhere/')) {
    response.writeHead(301, { 'x-amz-bucket-region': 'eu-north-1' });
    response.end('<Error><Code>PermanentRedirect</Code></Error>');
  } else if (url.startsWith('/careful/') && objects.has(url)) {
    response.writeHead(412).end();
  } else {
    objects.set(url, body);
    response.end();
  }
});
await once(server.listen(0, '127.0.0.1'), 'listening');
afterAll(() => void server.close().closeAllConnections());

const open = (bucket: string) =>
  s3Storage(`s3://${bucket}/live`, {
    endpoint: `http://127.0.0.1:${server.address().port}`,
    region: 'eu-west-1',
    accessKeyId: 'test',
    secretAccessKey: 'test',
  });

test.each([
  ['s3://releases/a/b/', 'https://releases.s3.eu-west-1.amazonaws.com'],
  ['s3://releases.shop.example/a/b', 'https://s3.eu-west-1.amazonaws.com/releases.shop.example'],
])("%s is reached at a host that Amazon's certificate covers", (location, url) => {
  expect(locateBucket(location, { region: 'eu-west-1' })).toEqual({ url, folders: ['a', 'b'] });
});

test('a service that ignores If-None-Match is found out before it overwrites a release', async () => {
  objects.set('/careless/live/releases/1.json', 'live');
  const storage = open('careless');
  for (const key of ['releases/1.json', 'releases/2.json']) {
    await expect(storage.create(key, Buffer.from('other'))).rejects.toThrow(
      'ignores If-None-Match',
    );
  }
  expect(objects.get('/careless/live/releases/1.json')).toBe('live');
  expect(objects.has('/careless/live/releases/2.json')).toBe(false);
});

test('a service that honours it takes writers who all start at once, and one of them wins', async () => {
  const create = (text: string) => open('careful').create('releases/1.json', Buffer.from(text));
  const created = await Promise.all(['a', 'b', 'c'].map(create));
  expect(created.filter(Boolean)).toHaveLength(1);
});

test('a bucket in another region says which', async () => {
  await expect(open('elsewhere').read('store.json')).rejects.toThrow(
    "answered 301 PermanentRedirect: set AWS_REGION to the bucket's, eu-north-1.",
  );
});
