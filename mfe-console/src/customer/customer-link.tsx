import { displayAddress } from '@aerodeck/module-kit/readers';
import { Link } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

export const customerPath = (id: string): string => `/console/customers/${id}`;

/** An erased customer has no address. */
export const nameOf = (email: string | null): string =>
  email ? displayAddress(email) : 'Erased customer';

interface CustomerLinkProps {
  id: string;
  email: string | null;
}

export function CustomerLink({ id, email }: CustomerLinkProps): ReactNode {
  return (
    <Link to={customerPath(id)} translate="no">
      {nameOf(email)}
    </Link>
  );
}
