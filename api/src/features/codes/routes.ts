import { z } from 'zod';
import { listCodes } from '../../domain/codes/count-uses';
import { typedCodeSchema } from '../../domain/codes/schemas';
import { reasonSchema } from '../../platform/http/schemas';
import { route, type Routes } from '../feature';
import { createCodeAs, endCodeAs } from './change-codes';
import { describeCode, describedCodeSchema, wantedCodeSchema } from './schemas';

export const codeRoutes: Routes = (app, shop) => {
  // Whoever can read a code can spend it, so support sees only those on a customer's orders.
  route(app, 'GET /api/admin/codes', {
    who: 'owner',
    summary: 'The discount codes with their uses, newest first',
    answer: z.object({ codes: z.array(describedCodeSchema) }),
    handler: async () => ({ codes: (await listCodes(shop.db, shop.now())).map(describeCode) }),
  });

  route(app, 'POST /api/admin/codes', {
    who: 'owner',
    summary: 'Create a discount code, with a percentage or an amount',
    body: wantedCodeSchema,
    answer: describedCodeSchema,
    handler: ({ caller, body }) => createCodeAs(shop, caller, body).then(describeCode),
  });

  route(app, 'POST /api/admin/codes/:code/end', {
    who: 'owner',
    summary: 'End a discount code. Orders that were placed with it keep their price',
    params: z.object({ code: typedCodeSchema }),
    body: z.object({ reason: reasonSchema.optional() }),
    answer: describedCodeSchema,
    handler: ({ caller, params, body }) =>
      endCodeAs(shop, caller, params.code, body.reason).then(describeCode),
  });
};
