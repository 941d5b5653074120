import { settingsSchema, type Environment, type Settings } from '../settings/schema';

/** Warnings about settings that `serve` accepts, and that are unlikely to be what was meant. */
export function doubtSettings(settings: Settings, inFile: Environment): string[] {
  const warnings = Object.keys(inFile)
    .filter((name) => /^\w+$/.test(name) && !/^(POSTGRES|COMPOSE)_/.test(name))
    .filter((name) => !Object.hasOwn(settingsSchema.shape, name))
    .map((name) => `${name} in .env is no setting of the shop. Check its spelling.`);
  // The server speaks no TLS, so such a shop is behind a proxy.
  if (settings.SHOP_URL?.startsWith('https:') && settings.TRUSTED_PROXIES.length === 0) {
    warnings.push(
      'TRUSTED_PROXIES is not set, so all visitors count as one, and one can keep the rest from ordering. Set it to your proxy’s address, as compose.yaml does.',
    );
  }
  return warnings;
}
