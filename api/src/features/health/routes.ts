import { z } from 'zod';
import { alarmSchema } from '../../domain/health/alarm';
import { readAlarms } from '../../domain/health/read-alarms';
import { route, type Routes } from '../feature';

export const healthRoutes: Routes = (app, shop) => {
  route(app, 'GET /api/admin/alarms', {
    who: 'owner',
    summary: 'Stalled jobs, and what is wrong with the API key at Paddle',
    answer: z.object({ alarms: z.array(alarmSchema) }),
    handler: async () => ({ alarms: await readAlarms(shop.db) }),
  });
};
