import { createHmac, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import { devVersion } from '../format/description';
import { additionsSchema, shopPath } from './additions-schema';
import { ReleaseError } from './release-error';
import { moduleName, versionName } from './schemas';

export const previewPath = '/_release/preview';
export const leavePreviewPath = '/_release/leave-preview';

const files = z.array(z.string().regex(/^[\w.-]+$/));

/** A module on the development server of whoever opens the link, which the shop cannot ask. */
const localSchema = z.object({
  url: z.string().regex(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]+\/$/),
  container: z.object({ name: z.string(), entry: z.literal('entry.js') }),
  exposes: z.record(z.string(), z.object({ scripts: files, styles: files })),
  adds: additionsSchema.optional(),
});

/** The token becomes a cookie, and browsers drop one of over 4,096 bytes. */
const longestPayload = 3900;

/** A link cannot be revoked, so it must not outlive its team's token by long. */
const longestLife = 7 * 24 * 60 * 60 * 1000;

export const previewSchema = z.object({
  module: moduleName,
  version: versionName.or(z.literal(devVersion)),
  /** Milliseconds since the epoch. */
  expires: z.number(),
  path: shopPath,
  local: localSchema.optional(),
});

export type Preview = z.infer<typeof previewSchema>;

export function previewLink(shopUrl: string, preview: Preview, secret: string): string {
  if (!previewSchema.safeParse(preview).success) {
    throw new ReleaseError('A preview opens a path of the shop, such as /my, and nothing else.');
  }
  const expires = Math.min(preview.expires, Date.now() + longestLife);
  const payload = Buffer.from(JSON.stringify({ ...preview, expires })).toString('base64url');
  if (payload.length > longestPayload) {
    throw new ReleaseError('This is too much for one link. Publish the module, and preview that.');
  }
  return new URL(`${previewPath}?token=${payload}.${sign(payload, secret)}`, shopUrl).href;
}

/** The preview that a token names, unless it is forged or has expired. */
export function readPreviewToken(token: string, secret: string): Preview | undefined {
  const [payload = '', signature = '', extra] = token.split('.');
  const [given, expected] = [Buffer.from(signature), Buffer.from(sign(payload, secret))];
  if (
    extra !== undefined ||
    given.length !== expected.length ||
    !timingSafeEqual(given, expected)
  ) {
    return undefined;
  }
  const { data } = previewSchema.safeParse(
    JSON.parse(Buffer.from(payload, 'base64url').toString()),
  );
  return data && data.expires > Date.now() ? data : undefined;
}

function sign(payload: string, secret: string): string {
  return createHmac('sha256', secret).update(`preview:${payload}`).digest('base64url');
}
