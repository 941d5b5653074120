import { setTimeout } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { contentTypeOf, immutable } from './content-type';
import { NoAnswerError, ReleaseError } from './release-error';
import { describeRefusal, locateBucket, type S3Settings } from './s3-bucket';
import type { Storage, StoredObject } from './storage';

const timeoutMs = 15_000;
const attempts = 4;
const probeKey = 'write-once.json';

/** `location` is `s3://bucket` or `s3://bucket/prefix`. */
export function s3Storage(location: string, settings: S3Settings): Storage {
  const { url, folders } = locateBucket(location, settings);
  const root = folders.map((folder) => `${folder}/`).join('');
  const client = new AwsClient({ ...settings, service: 's3', retries: 0 });
  const pathOf = (key: string): string => (root + key).split('/').map(encodeURIComponent).join('/');

  async function send(
    path: string,
    init: RequestInit,
    expected: number[],
  ): Promise<{ status: number; body: Buffer }> {
    for (let attempt = 1; ; attempt++) {
      let fault: string;
      try {
        const signal = AbortSignal.timeout(timeoutMs);
        const response = await client.fetch(`${url}/${path}`, { ...init, signal });
        const { status } = response;
        const body = Buffer.from(await response.arrayBuffer());
        const code = status < 300 ? undefined : element(body.toString(), 'Code');
        if (expected.includes(status) && code !== 'NoSuchBucket') return { status, body };
        const bucketRegion = response.headers.get('x-amz-bucket-region');
        fault = describeRefusal({ status, code, bucketRegion }, settings);
        // S3 answers 409 when two conditional writes overlap, and asks for another try.
        if (status < 500 && status !== 409 && status !== 429) attempt = attempts;
      } catch (error) {
        const { message, cause } = error as Error & { cause?: { code?: string } };
        fault = `did not answer (${cause?.code ?? message})`;
      }
      if (attempt >= attempts) throw new NoAnswerError(`The release store ${location} ${fault}.`);
      await setTimeout(50 * 2 ** attempt);
    }
  }

  async function putOnce(key: string, bytes: Buffer): Promise<boolean> {
    // The type and the lifetime are for a CDN that serves the bucket directly.
    const headers = {
      'if-none-match': '*',
      'content-type': contentTypeOf(key),
      'cache-control': immutable,
    };
    const init = { method: 'PUT', headers, body: new Uint8Array(bytes) };
    return (await send(pathOf(key), init, [200, 412])).status === 200;
  }

  // Some services ignore the condition and answer 200, so it is tried on a file of no value.
  let refusesOverwrites = false;
  async function requireConditionalWrites(): Promise<void> {
    const putProbe = (): Promise<boolean> => putOnce(probeKey, Buffer.from('{}'));
    refusesOverwrites ||= !(await putProbe()) || !(await putProbe());
    if (refusesOverwrites) return;
    throw new ReleaseError(
      `The release store ${location} ignores If-None-Match, so one release could overwrite another. Nothing was changed. Use a service that has conditional writes, or a folder.`,
    );
  }

  return {
    async read(key) {
      const { status, body } = await send(pathOf(key), {}, [200, 404]);
      return status === 200 ? body : undefined;
    },

    async create(key, bytes) {
      await requireConditionalWrites();
      return putOnce(key, bytes);
    },

    async list(prefix) {
      const objects: StoredObject[] = [];
      const query = new URLSearchParams({ 'list-type': '2', prefix: root + prefix });
      for (;;) {
        const xml = (await send(`?${query}`, {}, [200])).body.toString();
        for (const [entry] of xml.matchAll(/<Contents>.*?<\/Contents>/gs)) {
          const key = (element(entry, 'Key') ?? '').slice(root.length);
          objects.push({ key, modified: new Date(element(entry, 'LastModified') ?? '') });
        }
        const next = element(xml, 'NextContinuationToken');
        if (element(xml, 'IsTruncated') !== 'true' || !next) return objects;
        query.set('continuation-token', next);
      }
    },

    async remove(key) {
      await send(pathOf(key), { method: 'DELETE' }, [200, 204, 404]);
    },
  };
}

// Enough for these answers: the store's keys hold no character that XML escapes.
function element(xml: string, name: string): string | undefined {
  return new RegExp(`<${name}>([^<]*)</${name}>`).exec(xml)?.[1];
}
