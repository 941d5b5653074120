import { checkSettings } from '../settings/read-settings';
import type { Environment, SettingName, Settings } from '../settings/schema';
import { shopSettingNames } from '../settings/shop-settings';
import { legalPages } from '../shop-folder/legal-pages';
import { listPages } from '../shop-folder/list-pages';

const required: SettingName[] = [...shopSettingNames, 'COGNITO_USER_POOL_ID', 'COGNITO_CLIENT_ID'];

const addresses = ['SHOP_URL', 'MODULES_URL', 'TRUSTED_ORIGINS'] as const;

const standIns = [
  'PADDLE_API_URL',
  'EXTRA_SCRIPT_URL',
  'COGNITO_ENDPOINT',
  'COGNITO_ISSUER',
] as const;

/** The settings of `serve`, with every fault that would stop it. */
export function checkProductionSettings(environment: Environment): {
  settings: Settings;
  faults: string[];
} {
  const needed = [...required];
  const pages = environment.SHOP_DIR ? listPages(environment.SHOP_DIR) : [];
  for (const [page, setting] of legalPages) {
    if (!pages.some(({ name }) => name === page)) needed.push(setting);
  }
  if (
    [environment.RELEASE_STORE, environment.DOWNLOAD_STORE].some((at) => at?.startsWith('s3://'))
  ) {
    needed.push('AWS_ACCESS_KEY_ID', 'AWS_SECRET_ACCESS_KEY');
  }
  if (environment.COGNITO_PROVIDERS) needed.push('COGNITO_DOMAIN');
  if (environment.TEAM_RELEASES === 'on') needed.push('ADMIN_TOKEN');
  const { settings, faults } = checkSettings(needed, environment);

  // Every page carries this token, so an API key given in its place would be published.
  const { PADDLE_ENVIRONMENT: stage, PADDLE_CLIENT_TOKEN: token } = settings;
  if (stage && token && !token.startsWith(`${stage}_`)) {
    faults.push(`PADDLE_CLIENT_TOKEN must be a client-side token, which starts with ${stage}_.`);
  }

  if (stage === 'live') {
    if (!environment.DATABASE_URL) {
      faults.push(
        'DATABASE_URL is not set. Live payments need PostgreSQL: the embedded database can lose data in a power cut.',
      );
    }
    for (const name of addresses) {
      if ([settings[name] ?? []].flat().some((url) => url.startsWith('http:'))) {
        faults.push(`${name} must start with https:// for live payments.`);
      }
    }
    if (!environment.SHOP_DIR && !environment.CATALOGUE_FILE) {
      faults.push(
        "CATALOGUE_FILE is not set, nor is SHOP_DIR. The sample's download links lead nowhere.",
      );
    }
    for (const name of standIns.filter((standIn) => environment[standIn])) {
      faults.push(`${name} is for the sandbox, and must not be set for live payments.`);
    }
  }
  return { settings, faults };
}
