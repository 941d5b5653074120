import { z } from 'zod';
import { firstOrderOfHandOff, offerCode } from '../../domain/codes/offer-code';
import { firstOrderSchema, termsSchema, typedCodeSchema } from '../../domain/codes/schemas';
import { handOffIdSchema } from '../../domain/orders/schemas';
import { route, type Routes } from '../feature';

export const codeCheckRoutes: Routes = (app, shop) => {
  route(app, 'POST /api/codes/check', {
    who: 'anyone',
    config: { anyOrigin: true, takesCode: true },
    summary: 'A discount code’s terms, or what is left of them after a cart’s first payment',
    body: z.object({
      code: typedCodeSchema,
      firstOrder: firstOrderSchema.optional(),
      handOffId: handOffIdSchema
        .optional()
        .describe('In place of firstOrder, from the site that handed the cart over'),
    }),
    answer: termsSchema,
    async handler({ body: { code, firstOrder, handOffId } }) {
      const first = firstOrder ?? (await firstOrderOfHandOff(shop, code, handOffId));
      return (await offerCode(shop, { code, firstOrder: first })).terms;
    },
  });
};
