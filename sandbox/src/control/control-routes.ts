import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { createDemoCustomer } from '../demo/demo-customer';
import { mailFaults, paddleFaults } from '../faults';
import { day } from '../paddle/billing/clock';
import { webhookModes } from '../paddle/webhooks/webhooks';
import { invalidField } from '../refusal';
import type { Services } from '../services';
import { accountControls } from './account-controls';
import { controlRoute, numeric } from './control-route';
import { paymentControls } from './payment-controls';

/** Cards carry a two-digit year, so the clock stays in this century. */
const lastDate = Date.UTC(2096, 0, 1);

const advance = z.strictObject({ advanceDays: numeric(z.number().min(0).max(3660)) });
const faultLimits = {
  seconds: numeric(z.number().min(0).max(600)).optional(),
  times: numeric(z.int().min(1)).optional(),
};
const fault = z.discriminatedUnion('service', [
  z.strictObject({ service: z.literal('paddle'), mode: z.enum(paddleFaults), ...faultLimits }),
  z.strictObject({ service: z.literal('mail'), mode: z.enum(mailFaults), ...faultLimits }),
]);

export function controlRoutes(app: FastifyInstance, services: Services): void {
  const { inbox, faults, paddle } = services;
  const { billing, webhooks, timeKeeper } = paddle;
  const clockState = (): object => ({ now: billing.clock.now().toISOString() });

  app.get('/control/mail', ({ query }) => {
    const { to } = z.object({ to: z.string().optional() }).parse(query);
    // An unescaped + in a query reads as a space, and no address has one.
    const mails = inbox.list(to?.replaceAll(' ', '+'));
    return mails.map(({ to, subject, text, html }) => ({ to, subject, text, html }));
  });

  app.get('/control/clock', clockState);

  controlRoute(app, '/clock', '/', async (body) => {
    const milliseconds = Math.round(advance.parse(body).advanceDays * day);
    if (billing.clock.now().getTime() + milliseconds > lastDate) {
      throw invalidField('advanceDays', 'The clock stops at the end of 2095.');
    }
    webhooks.endPauses();
    await timeKeeper.advance(milliseconds);
    await webhooks.flush();
    return clockState();
  });

  controlRoute(app, '/webhooks', '/', async (body) => {
    const { mode } = z.strictObject({ mode: z.enum(webhookModes) }).parse(body);
    await webhooks.flush();
    webhooks.setMode(mode);
    return { mode };
  });

  controlRoute(app, '/faults', '/', (body) => {
    const wanted = fault.parse(body);
    const seconds = wanted.seconds ?? (wanted.mode === 'slow' ? 30 : 1);
    if (wanted.service === 'paddle') faults.paddle.set({ ...wanted, seconds });
    else faults.mail.set({ ...wanted, seconds });
    return { paddle: faults.paddle.mode, mail: faults.mail.mode };
  });

  controlRoute(app, '/demo-customer', '/inbox', () => createDemoCustomer(services));
  controlRoute(app, '/demo-owner', '/#demo-owner', () => services.demoOwner.create(services));

  accountControls(app, paddle);
  paymentControls(app, paddle);
}
