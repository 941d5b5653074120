import { createHash, randomUUID } from 'node:crypto';
import type { BegunUpload, ListedVersion, Upload } from '../features/versions/schemas';
import { expectOk, type Answer } from './send';
import type { TestShop } from './test-shop';

export const sha256 = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex');

/** Uploads as the command and the console do. */
export class TestPublisher {
  constructor(private readonly at: TestShop) {}

  call<Body = Record<string, unknown>>(route: string, body?: unknown): Promise<Answer<Body>> {
    const token = this.at.options.adminToken;
    return this.at.call(route.replace(' ', ' /api/admin/'), { token, body });
  }

  begin(bytes: Buffer, details: Partial<Upload>): Promise<Answer<BegunUpload>> {
    const usual = { name: randomUUID(), fileName: 'setup.exe', size: bytes.length };
    return this.call('POST uploads', { ...usual, ...details });
  }

  async upload(bytes: Buffer, details: Partial<Upload>): Promise<string> {
    const { id, partBytes } = await expectOk(this.begin(bytes, details));
    for (let offset = 0; offset < bytes.length; offset += partBytes) {
      const part = bytes.subarray(offset, offset + partBytes);
      await expectOk(this.call(`PUT uploads/${id}/parts/${offset / partBytes + 1}`, part));
    }
    return id;
  }

  async publish(bytes: Buffer, details: Partial<Upload>): Promise<ListedVersion> {
    const route = `POST uploads/${await this.upload(bytes, details)}/publish`;
    for (;;) {
      const { version } = await expectOk(this.call<BegunUpload>(route));
      if (version) return version;
    }
  }

  async list(): Promise<ListedVersion[]> {
    return (await expectOk(this.call<{ versions: ListedVersion[] }>('GET versions'))).versions;
  }

  async withdrawAll(): Promise<void> {
    for (const { id } of await this.list()) await this.call(`POST versions/${id}/withdraw`, {});
  }
}
