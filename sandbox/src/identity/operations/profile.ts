import { z } from 'zod';
import {
  assertWritable,
  attributeList,
  checkAttributes,
  setAttributes,
  setContact,
  toAttributeList,
} from '../attributes';
import { redeemCode, sendCode, type CodeDelivery } from '../codes';
import { CognitoError, invalidParameter } from '../cognito-error';
import type { Pool } from '../pool';
import { contacts, isContact, isVerified, type Contact, type User } from '../user';
import { findUser } from '../users';
import { userOperation } from './operation';

const contactName = z.enum(contacts);

export const GetUser = userOperation({}, (user) => ({
  Username: user.username,
  UserAttributes: toAttributeList({ sub: user.sub, ...user.attributes }),
  PreferredMfaSetting: user.mfa.preferred,
  UserMFASettingList: user.mfa.enabled.length > 0 ? user.mfa.enabled : undefined,
}));

export const UpdateUserAttributes = userOperation(
  { UserAttributes: attributeList },
  (user, { UserAttributes: values }, pool) => {
    checkAttributes(values);
    const changes = Object.entries(values).filter(([key, value]) => user.attributes[key] !== value);
    for (const [name, value] of changes) if (isContact(name)) assertFree(pool, user, name, value);

    const CodeDeliveryDetailsList: CodeDelivery[] = [];
    for (const [name, value] of changes) {
      if (isContact(name)) CodeDeliveryDetailsList.push(sendCode(pool, user, name, name, value));
      if (isContact(name) && isVerified(user, name)) user.pendingContacts[name] = value;
      else setAttributes(user, { [name]: value });
    }
    return { CodeDeliveryDetailsList };
  },
);

export const DeleteUserAttributes = userOperation(
  { UserAttributeNames: z.array(z.string()) },
  (user, { UserAttributeNames: names }) => {
    names.forEach(assertWritable);
    if (names.includes('email')) throw invalidParameter('Cannot delete required attribute email');
    for (const name of names) {
      delete user.attributes[name];
      delete user.attributes[`${name}_verified`];
    }
  },
);

export const GetUserAttributeVerificationCode = userOperation(
  { AttributeName: contactName },
  (user, { AttributeName: name }, pool) => {
    assertNotMapped(user, name);
    return { CodeDeliveryDetails: sendCode(pool, user, name, name, user.pendingContacts[name]) };
  },
);

export const VerifyUserAttribute = userOperation(
  { AttributeName: contactName, Code: z.string() },
  (user, { AttributeName: name, Code }, pool) => {
    assertNotMapped(user, name);
    const { address } = redeemCode(user, name, Code);
    assertFree(pool, user, name, address);
    setContact(user, name, address, true);
    // A code sent to the address that was given up must not open the account.
    delete user.codes.reset;
  },
);

export const DeleteUser = userOperation({}, (user, _input, pool) => {
  delete pool.users[user.sub];
});

// AWS documents that no code verifies a mapped address, but not the words of the refusal.
function assertNotMapped(user: User, contact: Contact): void {
  if (user.provider && contact === 'email')
    throw invalidParameter('A mapped email address cannot be verified with a code.');
}

function assertFree(pool: Pool, user: User, contact: Contact, address: string): void {
  if ((findUser(pool, address) ?? user) === user) return;
  const message = `An account with the given ${contact} already exists.`;
  throw new CognitoError('AliasExistsException', message);
}
