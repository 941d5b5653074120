import { randomUUID } from 'node:crypto';

/** An S3 server that takes any credentials. `npm test` starts one where it can. */
export const s3Url = process.env.TEST_S3_URL;

/** Makes a bucket, and gives the settings of a release store in it. */
export async function createS3Store() {
  const bucket = `test-${randomUUID()}`;
  const response = await fetch(`${s3Url}/${bucket}`, { method: 'PUT' });
  if (!response.ok) throw new Error(`No bucket: ${await response.text()}`);
  return {
    RELEASE_STORE: `s3://${bucket}/releases`,
    AWS_ENDPOINT_URL: s3Url,
    AWS_ACCESS_KEY_ID: 'test',
    AWS_SECRET_ACCESS_KEY: 'test',
  };
}
