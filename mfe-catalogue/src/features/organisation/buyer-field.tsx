import { chooseAccount } from '@aerodeck/module-kit/account';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { Field, Select } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import type { Buyer } from '../pay/use-buyer';

/** Says whose the licences will be, and lets an admin of other accounts choose. */
export function BuyerField({ buyer, all }: { buyer: Buyer; all: Buyer[] }): ReactNode {
  if (all.length < 2) {
    return (
      <p>
        Licences belong to <strong translate="no">{displayAddress(buyer.email)}</strong>
      </p>
    );
  }
  return (
    <Field label="Licences belong to">
      <Select
        value={buyer.accountId ?? ''}
        onChange={({ target }) => chooseAccount(target.value || undefined)}
      >
        {all.map(({ accountId = '', email, name = 'Your own account' }) => (
          <option key={accountId} value={accountId}>
            {name === email ? displayAddress(email) : `${name} (${displayAddress(email)})`}
          </option>
        ))}
      </Select>
    </Field>
  );
}
