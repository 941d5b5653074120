import { z } from 'zod';
import { invalidParameter, notAuthorised } from './cognito-error';
import { isContact, type Contact, type User } from './user';

const standardNames = new Set(
  `address birthdate email family_name gender given_name locale middle_name name nickname
  phone_number picture preferred_username profile updated_at website zoneinfo`.split(/\s+/),
);

const formats: Record<Contact, { pattern: RegExp; message: string }> = {
  email: { pattern: /^[^\s@]+@[^\s@]+$/, message: 'Invalid email address format.' },
  phone_number: { pattern: /^\+\d{4,15}$/, message: 'Invalid phone number format.' },
};

/** Cognito's list of names and values, read as an object. */
export const attributeList = z
  .array(z.object({ Name: z.string().max(32), Value: z.string().max(2048) }))
  .transform((list) => Object.fromEntries(list.map(({ Name, Value }) => [Name, Value])));

export function toAttributeList(values: Record<string, string>): { Name: string; Value: string }[] {
  return Object.entries(values).map(([Name, Value]) => ({ Name, Value }));
}

export function assertWritable(name: string): void {
  if (name === 'sub' || name.endsWith('_verified')) {
    throw notAuthorised('A client attempted to write unauthorized attribute');
  }
  if (!standardNames.has(name) && !name.startsWith('custom:')) {
    throw invalidParameter(
      `Attributes did not conform to the schema: Type for attribute {${name}} could not be determined`,
    );
  }
}

export function checkAttributes(values: Record<string, string>): void {
  for (const [name, value] of Object.entries(values)) {
    assertWritable(name);
    if (isContact(name) && !formats[name].pattern.test(value)) {
      throw invalidParameter(formats[name].message);
    }
  }
}

/** Which kind of address a sign-in name is, if it is one. */
export function contactOf(name: string): Contact | undefined {
  if (name.includes('@')) return 'email';
  return name.startsWith('+') ? 'phone_number' : undefined;
}

export function setAttributes(user: User, values: Record<string, string>): void {
  for (const [name, value] of Object.entries(values)) {
    if (isContact(name)) setContact(user, name, value, false);
    else user.attributes[name] = value;
  }
}

export function setContact(user: User, contact: Contact, address: string, verified: boolean): void {
  user.attributes[contact] = address;
  user.attributes[`${contact}_verified`] = String(verified);
  delete user.pendingContacts[contact];
}
