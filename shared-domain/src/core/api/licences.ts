import type { Download } from '../catalogue';

export type LicenceStatus = 'active' | 'expired' | 'suspended' | 'revoked';

export interface Licence {
  id: string;
  key: string;
  product: string;
  title: string;
  kind: 'suite' | 'trainer';
  status: LicenceStatus;
  addOns: string[];
  purchasedAt: string;
  /** For a Suite, the end of support. For a trainer, the end of the licence. */
  paidUntil: string;
  /** Whether a subscription is set to pay for the next period. */
  renews: boolean;
  download: Download | null;
}

/** `GET /api/licences` */
export interface LicencePage {
  licences: Licence[];
  /** Pass it as `?after=` for the next page. */
  next: string | null;
}
