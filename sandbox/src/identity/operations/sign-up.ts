import { z } from 'zod';
import {
  attributeList,
  checkAttributes,
  contactOf,
  setAttributes,
  setContact,
} from '../attributes';
import { codeMismatch, describeDelivery, redeemCode, sendCode } from '../codes';
import { CognitoError, invalidParameter, notAuthorised } from '../cognito-error';
import { checkPasswordPolicy, setPassword } from '../passwords';
import { contacts, type Contact } from '../user';
import { addUser, findUser } from '../users';
import { clientOperation, username } from './operation';

export const SignUp = clientOperation(
  { Username: username, Password: z.string(), UserAttributes: attributeList.optional() },
  (pool, { Username, Password, UserAttributes }) => {
    const nameIs = contactOf(Username);
    const attributes = { ...UserAttributes, ...(nameIs && { [nameIs]: Username }) };
    checkAttributes(attributes);
    checkPasswordPolicy(Password);
    const contact = preferredContact(attributes);
    const taken = contacts.find((key) => attributes[key] && findUser(pool, attributes[key]));
    if (taken || findUser(pool, Username)) {
      throw new CognitoError(
        'UsernameExistsException',
        taken ? `An account with the given ${taken} already exists.` : 'User already exists',
      );
    }
    const user = addUser(pool, 'UNCONFIRMED', nameIs ? undefined : Username);
    setPassword(user, Password);
    setAttributes(user, attributes);
    return {
      UserSub: user.sub,
      UserConfirmed: false,
      CodeDeliveryDetails: sendCode(pool, user, 'sign-up', contact),
    };
  },
);

export const ConfirmSignUp = clientOperation(
  { Username: username, ConfirmationCode: z.string() },
  (pool, { Username, ConfirmationCode }) => {
    const user = findUser(pool, Username);
    if (!user) throw codeMismatch();
    if (user.status !== 'UNCONFIRMED') {
      throw notAuthorised(`User cannot be confirmed. Current status is ${user.status}`);
    }
    const { contact, address } = redeemCode(user, 'sign-up', ConfirmationCode);
    setContact(user, contact, address, true);
    user.status = 'CONFIRMED';
  },
);

export const ResendConfirmationCode = clientOperation(
  { Username: username },
  (pool, { Username }) => {
    const user = findUser(pool, Username);
    if (!user) {
      return { CodeDeliveryDetails: describeDelivery(contactOf(Username) ?? 'email', Username) };
    }
    if (user.status !== 'UNCONFIRMED') throw invalidParameter('User is already confirmed.');
    const contact = preferredContact(user.attributes);
    return { CodeDeliveryDetails: sendCode(pool, user, 'sign-up', contact) };
  },
);

function preferredContact(attributes: Record<string, string>): Contact {
  const contact = contacts.find((key) => key in attributes);
  if (contact) return contact;
  throw invalidParameter(
    'Attributes did not conform to the schema: email: The attribute is required',
  );
}
