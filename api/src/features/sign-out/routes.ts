import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import { recordSignOut } from '../../domain/customers/sign-outs';
import { inTurn } from '../../platform/database/take-turns';
import { timeSchema } from '../../platform/http/schemas';
import { route, type Routes } from '../feature';

export const signOutRoutes: Routes = (app, shop) => {
  route(app, 'POST /api/sign-outs', {
    who: 'customer',
    access: 'personal',
    summary: 'Ends all of the customer’s sign-ins, this one too',
    answer: z.object({ at: timeSchema.describe('Sign-ins before this time are refused') }),
    async handler({ customer }) {
      // Cognito dates a sign-in to the second, by the real clock. So this whole second is refused,
      // and the answer waits it out, lest the customer's next sign-in fall into it.
      const at = new Date((Math.floor(Date.now() / 1000) + 1) * 1000);
      await inTurn(shop.db, (tx) => recordSignOut(tx, customer.id, at));
      await setTimeout(Math.max(0, at.getTime() - Date.now()) + 1);
      return { at: at.toISOString() };
    },
  });
};
