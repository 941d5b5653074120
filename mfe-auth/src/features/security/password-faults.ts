import type { PasswordPolicy } from '@aerodeck/module-kit/domain';
import { hasSpecialChars } from '@aws-amplify/ui';
import { phrases } from '../languages/phrases';

/** The rules that a password breaks, in the words of the sign-up screen. */
export function passwordFaults(password: string, policy: PasswordPolicy): string[] {
  return [
    password.length < policy.minLength &&
      phrases.minLength[0].replace('{n}', String(policy.minLength)),
    policy.requireLowercase && !/[a-z]/.test(password) && phrases.lowerCase[0],
    policy.requireUppercase && !/[A-Z]/.test(password) && phrases.upperCase[0],
    policy.requireNumbers && !/\d/.test(password) && phrases.numbers[0],
    policy.requireSpecialCharacters && !hasSpecialChars(password) && phrases.special[0],
  ].filter((fault) => fault !== false);
}
