import type { FastifyInstance } from 'fastify';
import { Refusal } from '../../refusal';
import { keyView, type Account } from '../account';
import { answer, answerPage, type ById } from './answers';
import { checkKey } from './check-key';

export interface AccountOptions {
  shopUrl: string | undefined;
  clientToken: string;
  webhookSecret: string;
}

const onlyId = (prefix: string): string => `${prefix}_${'1'.padStart(26, '0')}`;

export function accountRoutes(
  app: FastifyInstance,
  account: Account,
  { shopUrl, clientToken, webhookSecret }: AccountOptions,
): void {
  const { settings } = account;
  const shops = shopUrl ? [new URL(shopUrl)] : [];

  app.get<ById>('/api-keys/:id', (request) => {
    const key = checkKey(account, request);
    if (key.id !== request.params.id) throw new Refusal(403, 'forbidden', 'That is another key.');
    return answer(keyView(key));
  });

  app.get('/settings/checkout-url', () => answer({ default_url: settings.paymentLink }));

  app.get('/settings/checkout-recovery', () => {
    const percent = settings.recoveryDiscount;
    return answer({
      enabled: true,
      discount: percent && { type: 'percentage', amount: String(percent) },
    });
  });

  app.get('/settings/currency-conversions', () => {
    const enabled = settings.convertedCurrencies;
    const codes = ['EUR', 'GBP', 'USD', ...enabled];
    return answer(
      Object.fromEntries(codes.map((code) => [code, { enabled: enabled.includes(code) }])),
    );
  });

  app.get('/checkout-domains', (request) =>
    answerPage(request, {
      rows: shops.map(({ hostname }) => ({
        id: onlyId('chedom'),
        domain: hostname,
        status: settings.domainStatus,
      })),
    }),
  );

  app.get('/client-tokens', (request) =>
    answerPage(request, {
      rows: [{ id: onlyId('ctkn'), name: 'Shop', token: clientToken, status: 'active' }],
    }),
  );

  app.get('/notification-settings', (request) =>
    answerPage(request, {
      rows: shops.map((shop) => ({
        id: onlyId('ntfset'),
        description: 'Shop',
        type: 'url',
        destination: new URL('/api/webhooks/paddle', shop).href,
        active: settings.webhookActive,
        api_version: 1,
        include_sensitive_fields: false,
        traffic_source: 'platform',
        subscribed_events: settings.webhookEvents.map((name) => ({ name })),
        endpoint_secret_key: webhookSecret,
      })),
    }),
  );
}
