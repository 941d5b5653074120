import { randomInt } from 'node:crypto';
import type { Journal } from '../../storage/journal';
import type { Account } from '../account';
import type { PaddleEvent } from '../billing/records';
import { sendWebhook } from './send-webhook';

export const webhookModes = ['normal', 'duplicate', 'shuffle', 'drop'] as const;
export type WebhookMode = (typeof webhookModes)[number];

const maximumAttempts = 60;
const longestPause = 60_000;

export interface Delivery {
  /** The event's id. */
  id: string;
  status: 'pending' | 'delivered' | 'dropped' | 'failed';
  attempts: number;
  failure?: string | undefined;
}

export interface Webhooks {
  mode(): WebhookMode;
  setMode(mode: WebhookMode): void;
  enqueue(event: PaddleEvent): void;
  /** Oldest first. */
  deliveries(): Delivery[];
  /** Attempts every delivery that is due. */
  flush(): Promise<void>;
  /** Makes the failed deliveries due, however long they had left to wait. */
  endPauses(): void;
  stop(): Promise<void>;
}

interface WebhookOptions {
  journal: Journal;
  account: Account;
  url: string | undefined;
  secret: string;
  onSend(payload: object): void;
}

export function eventView({ id, ...event }: PaddleEvent): object {
  return { event_id: id, ...event };
}

/** Any order but the one given, so that the mode never passes unnoticed. */
function shuffle(deliveries: Delivery[]): Delivery[] {
  const rest = [...deliveries];
  const shuffled = deliveries.flatMap(() => rest.splice(randomInt(rest.length), 1));
  return shuffled.every((each, index) => each === deliveries[index])
    ? shuffled.reverse()
    : shuffled;
}

export function createWebhooks(options: WebhookOptions): Webhooks {
  const { journal, account, url, secret, onSend } = options;
  const settings = journal.table<{ id: 'webhooks'; mode: WebhookMode }>('webhooks');
  const events = journal.table<PaddleEvent>('events');
  const deliveries = journal.table<Delivery>('deliveries');
  const pending = deliveries.all().filter(({ status }) => status === 'pending');
  /** When to try each pending delivery, in real time. */
  const dueAt = new Map(pending.map(({ id }) => [id, 0]));
  const closing = new AbortController();
  let queue = Promise.resolve();
  let roundIsWaiting = false;
  let soon: NodeJS.Immediate | undefined;

  const mode = (): WebhookMode => settings.get('webhooks')?.mode ?? 'normal';

  async function attempt({ id, attempts: earlier }: Delivery): Promise<void> {
    const event = events.get(id);
    if (!url || !event || closing.signal.aborted) return;
    const payload = { ...eventView(event), notification_id: id.replace('evt', 'ntf') };
    onSend(payload);
    const failure = await sendWebhook(url, secret, payload, closing.signal);
    if (!failure && mode() === 'duplicate') await sendWebhook(url, secret, payload, closing.signal);
    const attempts = earlier + 1;
    const status = !failure ? 'delivered' : attempts < maximumAttempts ? 'pending' : 'failed';
    deliveries.put({ id, status, attempts, failure });
    if (status !== 'pending') dueAt.delete(id);
    else dueAt.set(id, Date.now() + Math.min(longestPause, 1000 * 2 ** earlier));
  }

  async function attemptDue(): Promise<void> {
    const due: Delivery[] = [];
    for (const [id, time] of dueAt) {
      const delivery = deliveries.get(id);
      // The action that made the event may have been rolled back.
      if (!delivery) dueAt.delete(id);
      else if (time <= Date.now()) due.push(delivery);
    }
    for (const delivery of mode() === 'shuffle' ? shuffle(due) : due) await attempt(delivery);
  }

  function flush(): Promise<void> {
    // Callers share the round that has yet to begin, so rounds cannot pile up behind a slow shop.
    if (roundIsWaiting) return queue;
    roundIsWaiting = true;
    queue = queue
      .then(() => {
        roundIsWaiting = false;
        return attemptDue();
      })
      .catch(console.error);
    return queue;
  }

  const timer = setInterval(() => void flush(), 500).unref();
  return {
    mode,
    flush,
    setMode: (next) => void settings.put({ id: 'webhooks', mode: next }),
    deliveries: deliveries.all,
    endPauses: () => dueAt.forEach((_time, id) => dueAt.set(id, 0)),
    enqueue({ id, event_type }) {
      const { webhookActive, webhookEvents } = account.settings;
      if (!url || !webhookActive || !webhookEvents.includes(event_type)) return;
      const status = mode() === 'drop' ? 'dropped' : 'pending';
      deliveries.put({ id, status, attempts: 0 });
      if (status === 'dropped') return;
      dueAt.set(id, 0);
      // Later, so that the action is stored and a shuffle has all its events to work with.
      soon ??= setImmediate(() => {
        soon = undefined;
        void flush();
      });
    },
    async stop() {
      clearInterval(timer);
      closing.abort();
      await queue;
    },
  };
}
