import path from 'node:path';
import { folderStore, s3Store, type FileStore, type Stamp } from '@aerodeck/api';
import { openReleaseStore, type ReleaseStore, type S3Settings } from '@aerodeck/federation/release';
import type { Settings } from './settings/schema';
import { stampOf } from './settings/shop-settings';

/** Opens the release store that the settings name. */
export async function openStore(
  settings: Settings,
  { stamp = stampOf(settings), readOnly = false }: { stamp?: Stamp; readOnly?: boolean } = {},
): Promise<ReleaseStore> {
  const location = settings.RELEASE_STORE ?? path.join(settings.DATA_DIR, 'releases');
  const s3 = location.startsWith('s3://') ? s3Settings(settings, 'release') : undefined;
  return openReleaseStore({ location, stamp, s3, readOnly });
}

/** Opens the store of the software's versions. Nothing is read or written until it is used. */
export function openDownloadStore(settings: Settings): FileStore {
  const location = settings.DOWNLOAD_STORE ?? path.join(settings.DATA_DIR, 'downloads');
  if (!location.startsWith('s3://')) return folderStore(location);
  return s3Store(location, s3Settings(settings, 'download'));
}

function s3Settings(settings: Settings, store: string): S3Settings {
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = settings;
  if (!accessKeyId || !secretAccessKey) {
    throw new Error(`A ${store} store on S3 needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.`);
  }
  return {
    endpoint: settings.AWS_ENDPOINT_URL,
    region: settings.AWS_REGION,
    accessKeyId,
    secretAccessKey,
    sessionToken: settings.AWS_SESSION_TOKEN,
  };
}
