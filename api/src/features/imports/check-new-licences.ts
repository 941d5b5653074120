import { readAddress } from '@aerodeck/shared-domain/readers';
import type { LicenceEntry } from './read-licence-row';
import type { RowNote } from './report';

/** HTML and Markdown, which come along when a key is copied. */
const markup = /<\/?[a-z]+>|&[a-z]+;|^\*\*.+\*\*$/;

/** The rows that would add an address that nobody can sign up with, or a key that nobody has. */
export function checkNewLicences(fresh: LicenceEntry[]): RowNote[] {
  return fresh.flatMap(({ row, key, ownerEmail, holderEmail }) => {
    const faults = Object.entries({ email: ownerEmail, holder: holderEmail })
      .filter(([, address]) => address && !readAddress(address))
      .map(([column, address]) => `${column} "${address?.slice(0, 100)}" is not an e-mail address`);
    if (markup.test(key)) faults.push(`key "${key}" has formatting in it: leave only the key`);
    return faults.length > 0 ? { row, message: faults.join('; ') } : [];
  });
}
