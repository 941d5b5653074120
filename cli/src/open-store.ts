import path from 'node:path';
import type { Stamp } from '@aerodeck/api';
import { openReleaseStore, type ReleaseStore } from '@aerodeck/federation/release';
import type { Settings } from './settings/schema';
import { stampOf } from './settings/shop-settings';

/** Opens the release store that the settings name. */
export async function openStore(
  settings: Settings,
  { stamp = stampOf(settings), readOnly = false }: { stamp?: Stamp; readOnly?: boolean } = {},
): Promise<ReleaseStore> {
  const location = settings.RELEASE_STORE ?? path.join(settings.DATA_DIR, 'releases');
  if (!location.startsWith('s3://')) return openReleaseStore({ location, stamp, readOnly });

  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = settings;
  if (!accessKeyId || !secretAccessKey) {
    throw new Error('A release store on S3 needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.');
  }
  const s3 = {
    endpoint: settings.AWS_ENDPOINT_URL,
    region: settings.AWS_REGION,
    accessKeyId,
    secretAccessKey,
    sessionToken: settings.AWS_SESSION_TOKEN,
  };
  return openReleaseStore({ location, stamp, s3, readOnly });
}
