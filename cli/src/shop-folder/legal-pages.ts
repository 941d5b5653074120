import type { SettingName } from '../settings/schema';

/** Each legal page, and the setting that replaces it with a link. */
export const legalPages = [
  ['terms', 'TERMS_URL'],
  ['privacy', 'PRIVACY_URL'],
  ['refunds', 'REFUNDS_URL'],
  ['imprint', 'IMPRINT_URL'],
] as const satisfies [string, SettingName][];
