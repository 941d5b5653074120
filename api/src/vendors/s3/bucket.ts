import http, { type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { describeRefusal, locateBucket, type S3Settings } from '@aerodeck/federation/release';
import { AwsV4Signer } from 'aws4fetch';
import { decodeXML } from 'entities';
import { storeDown } from '../../platform/files/file-store';

type Fields = Record<string, string>;

interface Call {
  query?: Fields;
  headers?: Fields;
  body?: { bytes: AsyncIterable<Buffer> | Buffer[]; length: number };
  mayBeMissing?: boolean;
}

interface Answer {
  status: number | undefined;
  headers: IncomingHttpHeaders;
  body: string;
}

export interface Bucket {
  /** For an answer that is a file. */
  open(method: string, name: string, call: Call): Promise<IncomingMessage>;
  ask(method: string, name: string, call: Call): Promise<Answer>;
  presign(name: string, query: Fields): Promise<string>;
}

const silenceMs = 60_000;

export function connectBucket(location: string, settings: S3Settings): Bucket {
  const { url: bucketUrl, folders } = locateBucket(location, settings);
  const signing = { ...settings, service: 's3' };

  function urlOf(name: string, query: Fields = {}): string {
    const path = [...folders, name].map(encodeURIComponent).join('/');
    return `${bucketUrl}/${path}?${new URLSearchParams(query)}`;
  }

  // Not `fetch`, which keeps a copy of a streamed body in case it is redirected.
  async function send(method: string, name: string, call: Call): Promise<IncomingMessage> {
    const unsigned = { method, url: urlOf(name, call.query), headers: call.headers };
    const { url, headers } = await new AwsV4Signer({ ...signing, ...unsigned }).sign();
    if (call.body || method === 'POST') headers.set('content-length', `${call.body?.length ?? 0}`);
    return new Promise((resolve, reject) => {
      const options = { method, headers: Object.fromEntries(headers), timeout: silenceMs };
      const request = (url.protocol === 'https:' ? https : http).request(url, options, resolve);
      request.on('timeout', () => request.destroy(new Error(`${location} did not answer.`)));
      request.on('error', reject);
      pipeline(call.body?.bytes ?? [], request).catch(reject);
    });
  }

  function refusal({ statusCode: status, headers }: IncomingMessage, body: string): Error {
    const bucketRegion = headers['x-amz-bucket-region']?.toString();
    const code = element(body, 'Code');
    return new Error(`${location} ${describeRefusal({ status, code, bucketRegion }, settings)}`);
  }

  function fail(error: unknown): never {
    throw storeDown(error);
  }

  return {
    async open(method, name, call) {
      const response = await send(method, name, call).catch(fail);
      if (response.statusCode === 200 || response.statusCode === 206) return response;
      return fail(refusal(response, await text(response).catch(fail)));
    },

    async ask(method, name, call) {
      const response = await send(method, name, call).catch(fail);
      const { statusCode: status = 0, headers } = response;
      const body = await text(response).catch(fail);
      const code = element(body, 'Code');
      const isMissing = status === 404 && code !== 'NoSuchBucket';
      // Joining parts can fail after S3 has sent its 200, so the body counts too.
      const isDone = status < 300 && code === undefined;
      if (isDone || (isMissing && call.mayBeMissing)) return { status, headers, body };
      return fail(refusal(response, body));
    },

    async presign(name, query) {
      const signer = new AwsV4Signer({ ...signing, url: urlOf(name, query), signQuery: true });
      // Some services read a plus in the query as itself.
      return (await signer.sign()).url.href.replace(/\?.*/, (all) => all.replaceAll('+', '%20'));
    },
  };
}

export function element(xml: string, name: string): string | undefined {
  const content = new RegExp(`<${name}>([^<]*)</${name}>`).exec(xml)?.[1];
  return content && decodeXML(content);
}
