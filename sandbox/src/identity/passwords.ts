import { forgetAttempts } from './attempts';
import { CognitoError, invalidParameter } from './cognito-error';
import { poolName } from './pool';
import { createCredential, type Subject } from './srp';
import type { User } from './user';

const minLength = 10;
const maxLength = 256;

export function passwordSubject(username: string): Subject {
  return { realm: poolName, id: username };
}

export function checkPasswordPolicy(password: string): void {
  if (password.length > maxLength) {
    throw invalidParameter(
      "1 validation error detected: Value at 'password' failed to satisfy constraint: " +
        `Member must have length less than or equal to ${maxLength}`,
    );
  }
  if (password.length < minLength) {
    throw new CognitoError(
      'InvalidPasswordException',
      'Password did not conform with policy: Password not long enough',
    );
  }
}

export function setPassword(user: User, password: string): void {
  checkPasswordPolicy(password);
  user.credential = createCredential(passwordSubject(user.username), password);
  forgetAttempts(user, 'password');
}
