import { createHash } from 'node:crypto';
import { open, type FileHandle } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { decodeText, uploadLimits, type BegunUpload, type ListedVersion } from '@aerodeck/api';
import { callAdminApi, ShopRefusal, type AdminRequest } from '../admin-api';
import { withCleanUp, type Defer } from '../lifetime';
import { describeError, printData, type JsonOption } from '../output';
import { createProgressBar, type ProgressBar } from '../progress-bar';
import { readSettings } from '../settings/read-settings';

interface PublishOptions extends JsonOption {
  product: string[];
  name: string;
  released?: string;
  notes?: string;
}

type Source = { file: FileHandle; size: number };
type Call = <Answer>(path: string, request: AdminRequest) => Promise<Answer>;

const pausesMs = [500, 2000, 5000, 15_000];

export function publish(file: string, options: PublishOptions): Promise<void> {
  return withCleanUp(async (defer) => {
    const settings = readSettings();
    const call: Call = (to, request) => callAdminApi(settings, `/api/admin/uploads${to}`, request);
    const bar = createProgressBar(process.stderr);
    defer(bar.clear);
    const source = await openFile(file, uploadLimits.bytes, defer);
    const body = {
      products: options.product,
      name: options.name,
      released: options.released,
      notes: options.notes && (await readNotes(options.notes, defer)),
      fileName: path.basename(file),
      size: source.size,
      sha256: await checksum(source, bar),
    };
    const begun = await call<BegunUpload>('', { body });
    const version = begun.version ?? (await send(call, begun, source, bar));
    bar.clear();
    printData(options, version, ({ name, products, releasedAt, scheduled, sha256 }) =>
      [
        `${name} ${begun.version ? 'was already' : 'is'} published for ${products.join(', ')}.`,
        `${scheduled ? 'Customers will see it from' : 'Released on'} ${releasedAt.slice(0, 10)} (UTC).`,
        `SHA-256 ${sha256}`,
      ].join('\n'),
    );
  });
}

async function openFile(name: string, mostBytes: number, defer: Defer): Promise<Source> {
  const file = await open(name).catch((error: unknown) => {
    throw new Error(`${name} cannot be read (${describeError(error)}).`);
  });
  defer(() => file.close());
  const stats = await file.stat();
  if (!stats.isFile()) throw new Error(`${name} is not a file.`);
  if (stats.size > mostBytes) {
    throw new Error(`${name} is larger than ${mostBytes.toLocaleString('en-GB')} bytes.`);
  }
  return { file, size: stats.size };
}

async function readNotes(name: string, defer: Defer): Promise<string> {
  const { file } = await openFile(name, 4 * uploadLimits.notesCharacters, defer);
  const bytes = await file.readFile();
  try {
    return decodeText(bytes).text;
  } catch (cause) {
    throw new Error(`${name} does not look like text. Save the notes as UTF-8.`, { cause });
  }
}

async function checksum({ file, size }: Source, bar: ProgressBar): Promise<string> {
  const hash = createHash('sha256');
  const stream = file.createReadStream({ autoClose: false, highWaterMark: 2 ** 22 });
  for await (const chunk of stream) {
    hash.update(chunk as Buffer);
    bar.show({ stage: 'reading', share: Math.min(1, stream.bytesRead / size) });
  }
  return hash.digest('hex');
}

async function send(
  call: Call,
  { id, partBytes }: BegunUpload,
  { file, size }: Source,
  bar: ProgressBar,
): Promise<ListedVersion> {
  const cancel = (): Promise<unknown> =>
    call(`/${id}`, { method: 'DELETE', timeoutMs: 10_000 }).catch(() => undefined);
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      stopping.abort();
      void cancel().then(() => process.exit(1));
    });
  }
  try {
    const buffer = Buffer.alloc(partBytes);
    for (let offset = 0; offset < size; offset += partBytes) {
      stopping.signal.throwIfAborted();
      bar.show({ stage: 'uploading', share: offset / size });
      const { bytesRead } = await file.read(buffer, 0, Math.min(partBytes, size - offset), offset);
      const part = {
        method: 'PUT',
        body: buffer.subarray(0, bytesRead),
        timeoutMs: 150_000,
      } as const;
      await patiently(() => call(`/${id}/parts/${offset / partBytes + 1}`, part));
    }
    bar.show({ stage: 'checking', share: 1 });
    for (;;) {
      const { version } = await patiently(() =>
        call<Pick<BegunUpload, 'version'>>(`/${id}/publish`, { method: 'POST' }),
      );
      if (version) return version;
    }
  } catch (error) {
    await cancel();
    const reason = stopping.signal.aborted ? 'The upload was stopped.' : describeError(error);
    throw new Error(`${reason} It is safe to run the command again.`, { cause: error });
  }
}

/** An upload of an hour should outlast a dropped connection, or a restart of the shop. */
async function patiently<Answer>(step: () => Promise<Answer>): Promise<Answer> {
  for (const pauseMs of pausesMs) {
    try {
      return await step();
    } catch (error) {
      if (error instanceof ShopRefusal) throw error;
      await sleep(pauseMs);
    }
  }
  return step();
}
