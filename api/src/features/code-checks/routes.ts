import { z } from 'zod';
import { offerCode } from '../../domain/codes/offer-code';
import { firstOrderSchema, termsSchema, typedCodeSchema } from '../../domain/codes/schemas';
import { route, type Routes } from '../feature';

export const codeCheckRoutes: Routes = (app, shop) => {
  route(app, 'POST /api/codes/check', {
    who: 'anyone',
    config: { anyOrigin: true, takesCode: true },
    summary: 'A discount code’s terms, or what is left of them after a cart’s first payment',
    body: z.object({ code: typedCodeSchema, firstOrder: firstOrderSchema.optional() }),
    answer: termsSchema,
    handler: async ({ body }) => (await offerCode(shop, body)).terms,
  });
};
