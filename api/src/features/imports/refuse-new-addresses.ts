import { readAddress } from '@aerodeck/shared-domain/readers';
import type { LicenceEntry } from './read-licence-row';
import type { RowNote } from './report';

/** The rows that would add a licence for an address that nobody can sign up with. */
export function refuseNewAddresses(fresh: LicenceEntry[]): RowNote[] {
  return fresh.flatMap(({ row, ownerEmail, holderEmail }) => {
    const faults = Object.entries({ email: ownerEmail, holder: holderEmail })
      .filter(([, address]) => address && !readAddress(address))
      .map(([column, address]) => `${column} "${address?.slice(0, 100)}" is not an e-mail address`);
    return faults.length > 0 ? { row, message: faults.join('; ') } : [];
  });
}
