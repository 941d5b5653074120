import { createHash, timingSafeEqual } from 'node:crypto';
import { syncCatalogue, type Database } from '@aerodeck/api';
import { sendProblem } from '@aerodeck/federation/server';
import type { FastifyPluginAsync } from 'fastify';
import { z } from 'zod';
import { describeError } from '../output';
import { paddleConnection, type ShopSettings } from '../settings/shop-settings';
import { readShopFolder } from '../shop-folder/shop-folder';

export const syncPath = '/api/admin/catalogue-sync';

const requestSchema = z.object({
  dir: z.string().optional(),
  file: z.string().optional(),
  dryRun: z.boolean().optional(),
});

const digest = (text = ''): Buffer => createHash('sha256').update(text).digest();

/** For `start` alone, whose database and sandbox no other process can open. */
export function syncRoute(settings: ShopSettings, database: Database): FastifyPluginAsync {
  const expected = digest(`Bearer ${settings.ADMIN_TOKEN}`);
  return async (app) => {
    app.post(syncPath, async (request, reply) => {
      if (
        !settings.ADMIN_TOKEN ||
        !timingSafeEqual(digest(request.headers.authorization), expected)
      ) {
        return sendProblem(reply, 401, 'This needs the admin token.');
      }
      try {
        const { dir, file, dryRun } = requestSchema.parse(request.body);
        // A command that names no folder must not give the running shop the sample's names.
        const files =
          dir || file
            ? { SHOP_DIR: dir ?? settings.SHOP_DIR, CATALOGUE_FILE: file }
            : { SHOP_DIR: settings.SHOP_DIR, CATALOGUE_FILE: settings.CATALOGUE_FILE };
        const {
          catalogue,
          shopfront: { brand },
        } = await readShopFolder(files);
        const paddle = paddleConnection(settings);
        return await syncCatalogue({ database, catalogue, brand, paddle, dryRun });
      } catch (error) {
        return sendProblem(reply, 400, describeError(error));
      }
    });
  };
}
