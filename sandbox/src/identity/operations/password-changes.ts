import { z } from 'zod';
import { countAttempt, forgetAttempts } from '../attempts';
import { contactOf } from '../attributes';
import {
  attemptLimitExceeded,
  codeMismatch,
  describeDelivery,
  redeemCode,
  sendCode,
} from '../codes';
import { invalidParameter, notAuthorised } from '../cognito-error';
import { checkPasswordPolicy, passwordSubject, setPassword } from '../passwords';
import { matchesPassword } from '../srp';
import { contacts, isVerified } from '../user';
import { findUser } from '../users';
import { clientOperation, username, userOperation } from './operation';

export const ForgotPassword = clientOperation({ Username: username }, (pool, { Username }) => {
  const user = findUser(pool, Username);
  if (!user?.enabled) {
    return { CodeDeliveryDetails: describeDelivery(contactOf(Username) ?? 'email', Username) };
  }
  if (user.provider || user.status === 'FORCE_CHANGE_PASSWORD') {
    throw notAuthorised('User password cannot be reset in the current state.');
  }
  const contact = contacts.find((key) => isVerified(user, key));
  if (!contact) {
    throw invalidParameter(
      'Cannot reset password for the user as there is no registered/verified email or phone_number',
    );
  }
  return { CodeDeliveryDetails: sendCode(pool, user, 'reset', contact) };
});

export const ConfirmForgotPassword = clientOperation(
  { Username: username, ConfirmationCode: z.string(), Password: z.string() },
  (pool, { Username, ConfirmationCode, Password }) => {
    checkPasswordPolicy(Password);
    const user = findUser(pool, Username);
    if (!user?.enabled) throw codeMismatch();
    redeemCode(user, 'reset', ConfirmationCode);
    setPassword(user, Password);
    user.status = 'CONFIRMED';
  },
);

export const ChangePassword = userOperation(
  { PreviousPassword: z.string(), ProposedPassword: z.string() },
  (user, { PreviousPassword, ProposedPassword }) => {
    countAttempt(user, 'change password', attemptLimitExceeded);
    const subject = passwordSubject(user.username);
    if (!user.credential || !matchesPassword(user.credential, subject, PreviousPassword)) {
      throw notAuthorised('Incorrect username or password.');
    }
    forgetAttempts(user, 'change password');
    setPassword(user, ProposedPassword);
  },
);
