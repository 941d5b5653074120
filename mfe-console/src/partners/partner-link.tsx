import { Link } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

interface PartnerLinkProps {
  code: string;
  name?: string;
  /** The period, as `?from=…&to=…`. */
  search?: string;
}

export function PartnerLink({ code, name = code, search = '' }: PartnerLinkProps): ReactNode {
  return (
    <Link to={`/console/partners/${code}${search}`} translate="no">
      {name}
    </Link>
  );
}
