import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { keyView, keyWith, newSecret, settingsSchema, type ApiKey } from '../paddle/account';
import { day } from '../paddle/billing/clock';
import type { Paddle } from '../paddle/paddle';
import { found } from '../refusal';
import { controlRoute } from './control-route';

const keyChanges = z
  .strictObject({
    expiresInDays: z.number().min(0).max(366),
    revoked: z.literal(true),
    without: z.array(z.string()),
  })
  .partial();

export function accountControls(app: FastifyInstance, { billing, webhooks }: Paddle): void {
  const { settings, keys } = billing.account;

  async function changeKey(key: ApiKey, changes: z.infer<typeof keyChanges>): Promise<object> {
    const { expiresInDays: days, revoked, without = [] } = changes;
    key.permissions = key.permissions.filter((permission) => !without.includes(permission));
    if (days !== undefined) key.expiresAt = new Date(Date.now() + days * day).toISOString();
    if (revoked) key.isRevoked = true;
    const isSoon = days !== undefined && days <= 7;
    const news = revoked ? 'revoked' : isSoon && (days === 0 ? 'expired' : 'expiring');
    if (news) billing.atomically(() => billing.emit(`api_key.${news}`, keyView(key)));
    await webhooks.flush();
    return { id: key.id, apiKey: key.secret };
  }

  controlRoute(app, '/account', '/', (body) =>
    Object.assign(settings, settingsSchema.partial().parse(body)),
  );

  controlRoute(app, '/api-keys', '/', (body) => {
    const [changes, key] = [keyChanges.parse(body), keyWith(newSecret())];
    keys.push(key);
    return changeKey(key, changes);
  });

  controlRoute(app, '/api-keys/:id', '/', (body, id) => {
    const key = keys.find((one) => one.id === id);
    return changeKey(found(key, id), keyChanges.parse(body));
  });
}
