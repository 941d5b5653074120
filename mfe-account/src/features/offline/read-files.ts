import type { BodyOf } from '@aerodeck/module-kit/domain';
import { ApiError } from '@aerodeck/module-kit/request';
import { readBase64 } from '../../components/read-base64';

export type RequestFiles = BodyOf<'POST /api/activations/offline/preview'>['files'];

const mostFiles = 500;
/** One byte more than a request may have, so that the server refuses a large file by itself. */
const mostBytes = 4097;

export async function readFiles(files: File[]): Promise<RequestFiles> {
  if (files.length > mostFiles) {
    throw new ApiError(0, `Choose up to ${mostFiles} files at a time.`);
  }
  return Promise.all(
    files.map(async (file) => ({ name: file.name, content: await readBase64(file, mostBytes) })),
  );
}
