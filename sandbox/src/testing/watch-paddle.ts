import { Webhooks } from '@paddle/paddle-node-sdk';
import type { PaddleObserver } from '../paddle/paddle';
import { loadOpenApi, type OpenApi } from './open-api';

type WebhookBody = Parameters<typeof Webhooks.fromJson>[0];

const loaded = new Map<string, OpenApi>();

export interface PaddleWatch extends PaddleObserver {
  /** What was wrong with the traffic since the last time of asking. */
  problems(): string[];
}

/**
 * An observer for `startSandbox`. Paddle's SDK must parse every webhook, and when `PADDLE_OPENAPI`
 * names Paddle's OpenAPI file, every request, reply and webhook must be valid against it too.
 */
export function watchPaddle(file = process.env.PADDLE_OPENAPI): PaddleWatch {
  if (file && !loaded.has(file)) loaded.set(file, loadOpenApi(file));
  const openApi = file ? loaded.get(file) : undefined;
  // Checked later, because compiling a schema would hold up the request that is being watched.
  const checks: (() => string[] | undefined)[] = [];
  return {
    call: (call) => void checks.push(() => openApi?.checkCall(call)),
    webhook(payload) {
      const event = payload as WebhookBody;
      checks.push(() => {
        try {
          Webhooks.fromJson(event);
        } catch (error) {
          return [`The SDK cannot parse ${event.event_type}: ${String(error)}`];
        }
        return openApi?.checkEvent(event);
      });
    },
    problems: () => [...new Set(checks.splice(0).flatMap((check) => check() ?? []))],
  };
}
