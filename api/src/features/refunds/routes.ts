import { z } from 'zod';
import { actingAs } from '../../domain/history/acting';
import { paddleIdSchema } from '../../platform/http/schemas';
import { route, type Routes } from '../feature';
import { withRefundPlan } from './plan-refund';
import { refundPayment } from './refund-payment';
import { choiceSchema, outcomeSchema, previewSchema, refundSchema } from './schemas';

const params = z.object({ id: paddleIdSchema.describe('Paddle’s id of the transaction') });

export const refundRoutes: Routes = (app, shop) => {
  route(app, 'POST /api/admin/payments/:id/refund-preview', {
    who: 'owner',
    summary: 'What refunding a payment, or a part of it, would do',
    params,
    body: choiceSchema,
    answer: previewSchema,
    handler: ({ params, body }) => withRefundPlan(shop, params.id, body, ({ preview }) => preview),
  });

  route(app, 'POST /api/admin/payments/:id/refund', {
    who: 'owner',
    fresh: true,
    summary: 'Ask Paddle for the refund that a preview showed',
    params,
    body: refundSchema,
    answer: outcomeSchema,
    handler: ({ caller, params, body }) =>
      refundPayment(shop, params.id, body, actingAs(caller, body.reason)),
  });
};
