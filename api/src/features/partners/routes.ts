import { z } from 'zod';
import { actingAs } from '../../domain/history/acting';
import { recordHistory } from '../../domain/history/record-history';
import {
  addPartner,
  listPartners,
  newPartnerSchema,
  type Partner,
} from '../../domain/partners/partners';
import { reasonSchema, timeSchema } from '../../platform/http/schemas';
import { route, type Routes } from '../feature';

const partnerSchema = z.object({ code: z.string(), name: z.string(), createdAt: timeSchema });
export type ListedPartner = z.infer<typeof partnerSchema>;

function describePartner(partner: Partner): ListedPartner {
  return { ...partner, createdAt: partner.createdAt.toISOString() };
}

export const partnerRoutes: Routes = (app, shop) => {
  route(app, 'GET /api/admin/partners', {
    who: 'owner',
    summary: 'The partners, by code',
    answer: z.object({ partners: z.array(partnerSchema) }),
    handler: async () => ({ partners: (await listPartners(shop.db)).map(describePartner) }),
  });

  route(app, 'POST /api/admin/partners', {
    who: 'owner',
    summary: 'Add a partner, whom orders can then be credited to',
    body: newPartnerSchema.extend({ reason: reasonSchema.optional() }),
    answer: partnerSchema,
    handler: ({ caller, body }) =>
      shop.db.transaction().execute(async (tx) => {
        const at = shop.now();
        const partner = await addPartner(tx, body, at);
        const detail = { partner: partner.code, name: partner.name };
        const acting = actingAs(caller, body.reason);
        await recordHistory(tx, [{ ...acting, at, kind: 'partner-added', detail }]);
        return describePartner(partner);
      }),
  });
};
