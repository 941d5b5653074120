import { randomUUID } from 'node:crypto';
import { decodeJwt } from 'jose';
import type { Claims } from '../features/activations/entitlement';
import type { Usage } from '../features/activations/schemas';
import { expectOk, send, type Answer } from './send';

type Reply = Answer<{ token: string; code?: string; detail?: string }>;

/** A computer with the simulator software on it. */
export class TestDevice {
  constructor(
    private readonly at: { url: string },
    readonly key: string,
    readonly deviceId = 'desk',
  ) {}

  activate(deviceName = 'Desk PC'): Promise<Reply> {
    return this.#call('', deviceName);
  }

  refresh(): Promise<Reply> {
    return this.#call('/refresh');
  }

  deactivate(): Promise<Reply> {
    return this.#call('/deactivate');
  }

  use(minutes: number, more: object = {}): Promise<Answer<Usage & { code?: string }>> {
    const { key, deviceId } = this;
    const usual = { key, deviceId, requestId: randomUUID(), timeZone: 'Europe/Berlin' };
    return send(this.at.url, 'POST /api/usage', { body: { ...usual, minutes, ...more } });
  }

  /** Activates, and reads the token. */
  async claims(): Promise<Claims> {
    return decodeJwt((await expectOk(this.activate())).token);
  }

  #call(path: string, deviceName?: string): Promise<Reply> {
    const body = { key: this.key, deviceId: this.deviceId, deviceName };
    return send(this.at.url, `POST /api/activations${path}`, { body });
  }
}
