import type { SignedRequest } from '@aerodeck/module-kit/data';
import type { BodyOf } from '@aerodeck/module-kit/domain';
import { ApiError } from '@aerodeck/module-kit/request';
import type { Version } from './version';

export type Details = Omit<BodyOf<'POST /api/admin/uploads'>, 'fileName' | 'size'>;

const pausesMs = [500, 2000, 5000, 15_000];

/** Sends a file in parts and publishes it. If that fails or is stopped, the parts are dropped. */
export async function sendBuild(
  request: SignedRequest,
  file: File,
  details: Details,
  { signal, onProgress }: { signal: AbortSignal; onProgress(sent: number): void },
): Promise<Version> {
  // An upload of an hour should outlast a dropped connection, or a restart of the shop.
  async function patiently<Answer>(step: () => Promise<Answer>): Promise<Answer> {
    for (const pauseMs of pausesMs) {
      try {
        return await step();
      } catch (error) {
        if (!(error instanceof ApiError) || (error.status > 0 && error.status < 500)) throw error;
        await new Promise((resolve) => setTimeout(resolve, pauseMs));
      }
    }
    return step();
  }

  const body = { ...details, fileName: file.name, size: file.size };
  const { id, partBytes } = await request('POST /api/admin/uploads', { body });
  try {
    for (let offset = 0; offset < file.size; offset += partBytes) {
      const bytes = await file
        .slice(offset, offset + partBytes)
        .arrayBuffer()
        .catch(() => {
          throw new ApiError(0, 'The file has changed or moved. Choose it again.');
        });
      await patiently(() =>
        request('PUT /api/admin/uploads/{id}/parts/{number}', {
          params: { id, number: String(offset / partBytes + 1) },
          body: new Blob([bytes]),
          signal,
          timeoutMs: 150_000,
        }),
      );
      onProgress(offset + bytes.byteLength);
    }
    signal.throwIfAborted();
    for (;;) {
      const { version } = await patiently(() =>
        request('POST /api/admin/uploads/{id}/publish', { params: { id } }),
      );
      if (version) return version;
    }
  } catch (error) {
    // If this fails too, the shop sweeps the parts away by itself.
    await request('DELETE /api/admin/uploads/{id}', { params: { id } }).catch(() => undefined);
    throw error;
  }
}
