import { createServer } from 'node:http';
import { afterAll, expect, test } from '@jest/globals';
import { listen } from '../../testing/test-shop';
import { s3Store } from './s3-store';

// What Amazon documents, and SeaweedFS never does.
const server = createServer((request, response) => {
  request.resume();
  if (request.method === 'HEAD') response.writeHead(301, { 'x-amz-bucket-region': 'eu-north-1' });
  response.end('  \n<Error><Code>InternalError</Code></Error>');
});
const endpoint = await listen(server);
afterAll(() => void server.close().closeAllConnections());

const keys = { region: 'eu-west-1', accessKeyId: 'test', secretAccessKey: 'test' };
const faultOf = (call) => call.catch((error) => `${error.status} ${error.cause.message}`);

test('a link to a bucket with dots has it in the path, and carries a temporary key’s token', async () => {
  const store = s3Store('s3://files.shop.example/live', { ...keys, sessionToken: 'a+b/c=' });
  const link = await store.presign('build', 'attachment; filename="My sim+.zip"', 600);
  const { origin, pathname, searchParams } = new URL(link);
  expect(origin + pathname).toBe(
    'https://s3.eu-west-1.amazonaws.com/files.shop.example/live/build',
  );
  expect(link).not.toContain('+');
  expect(Object.fromEntries(searchParams)).toMatchObject({
    'X-Amz-Expires': '600',
    'X-Amz-Security-Token': 'a+b/c=',
    'X-Amz-SignedHeaders': 'host',
    'response-cache-control': expect.stringContaining('no-store'),
    'response-content-disposition': 'attachment; filename="My sim+.zip"',
  });
});

test('joining parts fails when the error comes inside a 200', async () => {
  const store = s3Store('s3://files', { ...keys, endpoint });
  expect(await faultOf(store.join({ name: 'build', handle: 'upload' }, ['"tag"']))).toBe(
    '503 s3://files answered 200 InternalError',
  );
});

test('a bucket in another region says which, and its files do not count as lost', async () => {
  const store = s3Store('s3://files', { ...keys, endpoint });
  expect(await faultOf(store.sizeOf('build'))).toContain("AWS_REGION to the bucket's, eu-north-1");
});
