import { emailSchema } from '../http/schemas';

export interface Mailbox {
  email: string;
  name?: string;
}

/** Reads `address`, `mailto:address`, `Name <address>` or `Name address`. */
export function readMailbox(text: string): Mailbox | undefined {
  if (text.length > 500) return undefined;
  const words = text.split(/[\s<>()[\]",;]+/).filter(Boolean);
  const addresses = words.filter((word) => word.includes('@'));
  const bare = addresses.map((word) => word.replace(/^'(.*)'$/, '$1').replace(/^mailto:/i, ''));
  const { data: email } = emailSchema.safeParse(bare[0]);
  if (!email || bare.some((other) => other.toLowerCase() !== email)) return undefined;
  const name = addresses
    .reduce((rest, address) => rest.replace(address, ''), text)
    .replace(/[<>"]|\(\s*\)|\[\s*\]/g, '')
    .replace(/^[\s,;]+|[\s,;:]+$/g, '');
  return name ? { email, name } : { email };
}

/**
 * For a cell that is meant to hold an address. Loose words are not taken for a name there, because
 * `jo smith@example.com` is more likely a slip than Jo, whose address is `smith@example.com`.
 */
export function readAddressCell(text: string): Mailbox | undefined {
  const mailbox = readMailbox(text);
  if (!mailbox?.name) return mailbox;
  const isSetApart = /[<([]\s*[^\s<([]+@/.test(text) || /^\S+@\S+\s*[([]/.test(text);
  return isSetApart ? mailbox : undefined;
}
