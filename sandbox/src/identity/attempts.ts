import type { CognitoError } from './cognito-error';
import type { User } from './user';

const limit = 5;
const windowMs = 15 * 60_000;

/** Counts an attempt, or throws the refusal if there have been five in a quarter of an hour. */
export function countAttempt(user: User, action: string, refusal: () => CognitoError): void {
  const recent = (user.attempts[action] ?? []).filter((time) => time > Date.now() - windowMs);
  if (recent.length >= limit) throw refusal();
  user.attempts[action] = [...recent, Date.now()];
}

export function forgetAttempts(user: User, action: string): void {
  delete user.attempts[action];
}
