import { Secret, TOTP } from 'otpauth';

export function createSecret(): string {
  return new Secret({ size: 32 }).base32;
}

export function currentCode(secret: string): string {
  return new TOTP({ secret }).generate();
}

/** Allows for a clock that is one step, half a minute, out. */
export function isCurrentCode(secret: string | undefined, token: string): boolean {
  return secret !== undefined && new TOTP({ secret }).validate({ token, window: 1 }) !== null;
}
