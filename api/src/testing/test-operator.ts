import type { Findings } from '../features/operator/schemas';
import { expectOk, send, type Answer } from './send';
import type { TestShop } from './test-shop';

/** Calls the admin API, with a reason unless the body has its own. */
export class TestOperator {
  constructor(private readonly at: TestShop) {}

  call<Body = Record<string, unknown>>(path: string, body: object): Promise<Answer<Body>> {
    const token = this.at.options.adminToken;
    return this.at.call(`POST /api/admin/${path}`, {
      token,
      body: { reason: 'Asked for', ...body },
    });
  }

  /** A call that must succeed. */
  ask<Body = Record<string, unknown>>(path: string, body: object): Promise<Body> {
    return expectOk(this.call(path, body));
  }

  /** The code of a call's refusal. */
  async refusal(path: string, body: object): Promise<unknown> {
    return (await this.call(path, body)).body.code;
  }

  find(reference: string): Promise<Findings> {
    return this.ask('searches', { reference });
  }

  /** Delivers again all that Paddle has said about these ids, newest first. */
  async replay(ids: string[], { asNew = true } = {}): Promise<void> {
    const { apiUrl, apiKey: token } = this.at.sandbox.paddle;
    const { data } = await expectOk(
      send<{ data: { event_id: string }[] }>(apiUrl, 'GET /events?order_by=id[DESC]&per_page=200', {
        token,
      }),
    );
    const events = data.filter((event) => ids.some((id) => JSON.stringify(event).includes(id)));
    if (events.length === 0) throw new Error(`Paddle lists no event about ${ids.join(' or ')}.`);
    for (const event of events) {
      await expectOk(
        this.at.deliver({ ...event, event_id: event.event_id + (asNew ? '-again' : '') }),
      );
    }
    await this.at.runJobs();
  }
}
