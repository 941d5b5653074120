import { examinePaddle } from '@aerodeck/api';
import { paddleConnection } from '../settings/shop-settings';
import { asFlaw, defineCheck, judge, type Check } from './check';

const fix = 'Mend PADDLE_API_KEY first, and check that this computer may reach Paddle.';
const reads = /^PADDLE_API_/;

/** What is set in Paddle's dashboard. */
export const accountChecks: Check[] = [
  defineCheck({
    name: 'key',
    needs: ['PADDLE_ENVIRONMENT', 'PADDLE_API_KEY'],
    reads,
    fix: 'Check that this computer may reach Paddle.',
    async run(settings) {
      const { expiresAt, alarms } = await examinePaddle(paddleConnection(settings)).key();
      const expiry = expiresAt ? `until ${expiresAt.toISOString().slice(0, 10)}` : 'with no expiry';
      return judge(alarms.map(asFlaw), `Paddle accepts it for all that the shop does, ${expiry}.`);
    },
  }),

  defineCheck({
    name: 'checkout',
    needs: ['PADDLE_ENVIRONMENT', 'PADDLE_API_KEY', 'PADDLE_CLIENT_TOKEN', 'SHOP_URL'],
    reads,
    fix,
    async run(settings) {
      const paddle = examinePaddle(paddleConnection(settings));
      const flaws = await paddle.checkout(settings.SHOP_URL, settings.PADDLE_CLIENT_TOKEN);
      return judge(flaws, 'No setting was found that stops a checkout or changes its amount.');
    },
  }),

  defineCheck({
    name: 'webhook',
    needs: ['PADDLE_ENVIRONMENT', 'PADDLE_API_KEY', 'PADDLE_WEBHOOK_SECRETS', 'SHOP_URL'],
    reads,
    fix,
    async run(settings) {
      const flaws = await examinePaddle(paddleConnection(settings)).webhook(settings.SHOP_URL);
      return judge(
        flaws,
        flaws.length > 0 ? 'Not looked at.' : 'Its address, secret and events fit.',
      );
    },
  }),
];
