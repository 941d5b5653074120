import type { S3Settings } from '@aerodeck/federation/release';
import { storeDown, type Draft, type FileStore } from '../../platform/files/file-store';
import { connectBucket, element } from './bucket';

const namespace = 'http://s3.amazonaws.com/doc/2006-03-01/';

/** `location` is `s3://bucket` or `s3://bucket/prefix`. Every file is a multipart upload. */
export function s3Store(location: string, settings: S3Settings): FileStore {
  const bucket = connectBucket(location, settings);
  const upload = ({ handle }: Draft): Record<string, string> => ({ uploadId: handle });

  return {
    async begin(name) {
      const headers = { 'content-type': 'application/octet-stream' };
      const { body } = await bucket.ask('POST', name, { query: { uploads: '' }, headers });
      const handle = element(body, 'UploadId');
      if (!handle) throw storeDown(new Error(`${location} gave no UploadId.`));
      return handle;
    },

    async writePart(draft, { number, length }, bytes) {
      const { headers } = await bucket.ask('PUT', draft.name, {
        query: { partNumber: String(number), ...upload(draft) },
        body: { bytes, length },
      });
      return headers.etag ?? '';
    },

    async join(draft, receipts) {
      const parts = receipts.map(
        (tag, index) => `<Part><PartNumber>${index + 1}</PartNumber><ETag>${tag}</ETag></Part>`,
      );
      const xml = Buffer.from(
        `<CompleteMultipartUpload xmlns="${namespace}">${parts.join('')}</CompleteMultipartUpload>`,
      );
      // An upload that was joined before is no longer known.
      await bucket.ask('POST', draft.name, {
        query: upload(draft),
        headers: { 'content-type': 'application/xml' },
        body: { bytes: [xml], length: xml.length },
        mayBeMissing: true,
      });
    },

    async sizeOf(name) {
      const { status, headers } = await bucket.ask('HEAD', name, { mayBeMissing: true });
      return status === 404 ? undefined : Number(headers['content-length']);
    },

    read: (name, range) =>
      bucket.open('GET', name, {
        headers: range && { range: `bytes=${range.start}-${range.end}` },
      }),

    async remove(draft) {
      const { name, handle } = draft;
      if (handle) await bucket.ask('DELETE', name, { query: upload(draft), mayBeMissing: true });
      await bucket.ask('DELETE', name, { mayBeMissing: true });
    },

    presign: (name, disposition, seconds) =>
      bucket.presign(name, {
        'response-cache-control': 'private, no-store, no-transform',
        'response-content-disposition': disposition,
        'X-Amz-Expires': String(seconds),
      }),
  };
}
