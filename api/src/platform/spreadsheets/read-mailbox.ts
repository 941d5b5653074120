import { readAddress } from '@aerodeck/shared-domain/readers';

type AddressReader = typeof readAddress;

export interface Mailbox {
  email: string;
  name?: string;
}

/** Reads `address`, `mailto:address`, `Name <address>` or `Name address`. */
export function readMailbox(text: string, read: AddressReader = readAddress): Mailbox | undefined {
  if (text.length > 500) return undefined;
  const words = text.split(/[\s<>()[\]",;]+/).filter(Boolean);
  const addresses = words.filter((word) => word.includes('@'));
  const bare = addresses.map((word) => word.replace(/^['‘’](.*)['’]$/, '$1'));
  const email = read(bare[0] ?? '');
  if (!email || bare.some((other) => read(other) !== email)) return undefined;
  const name = addresses
    .reduce((rest, address) => rest.replace(address, ''), text)
    .replace(/[<>"]|\(\s*\)|\[\s*\]/g, '')
    .replace(/^[\s,;]+|[\s,;:]+$/g, '')
    .replace(/^\(([^()]*)\)$/, '$1');
  return name ? { email, name } : { email };
}

/**
 * For a cell that is meant to hold an address. Loose words are not taken for a name there, because
 * `jo smith@example.com` is more likely a slip than Jo, whose address is `smith@example.com`.
 */
export function readAddressCell(
  text: string,
  read: AddressReader = readAddress,
): Mailbox | undefined {
  const mailbox = readMailbox(text, read);
  if (!mailbox?.name) return mailbox;
  const isSetApart = /[<([]\s*[^\s<([]+@/.test(text) || /^\S+@\S+\s*[([]/.test(text);
  return isSetApart ? mailbox : undefined;
}
