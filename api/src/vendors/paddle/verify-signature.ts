import { createHmac } from 'node:crypto';
import { isSameSecret } from '../../platform/http/bearer';

export interface WebhookOptions {
  /** Any of them will do, so that a secret can be replaced without losing an event. */
  webhookSecrets: string[];
  /** How far a signature's time may be from ours, either way. Five minutes unless set. */
  webhookToleranceSeconds?: number;
}

/**
 * Checks `ts=…;h1=…`. The SDK's own check accepts a future time and an empty secret, and reads only
 * one of the signatures that Paddle sends while a secret is being rotated.
 */
export function isSignedByPaddle(
  header: string,
  body: Buffer,
  { webhookSecrets, webhookToleranceSeconds = 300 }: WebhookOptions,
): boolean {
  const fields = header.split(';').map((field) => field.trim().split('='));
  const time = fields.find(([name]) => name === 'ts')?.[1] ?? '';
  if (!/^\d+$/.test(time)) return false;
  if (Math.abs(Date.now() / 1000 - Number(time)) > webhookToleranceSeconds) return false;

  return webhookSecrets.filter(Boolean).some((secret) => {
    const expected = createHmac('sha256', secret).update(`${time}:`).update(body).digest('hex');
    return fields.some(([name, value = '']) => name === 'h1' && isSameSecret(value, expected));
  });
}
