import type { Download, LicenceTerms } from '../catalogue';
import type { Line, Quote } from '../quote';

export type LicenceStatus = 'active' | 'expired' | 'suspended' | 'revoked';

export interface Licence {
  id: string;
  key: string;
  product: string;
  title: string;
  kind: 'suite' | 'trainer';
  /** A Suite stays `active` when its support ends. */
  status: LicenceStatus;
  addOns: string[];
  purchasedAt: string;
  /** For a Suite, the end of support. For a trainer, the end of the licence. */
  paidUntil: string;
  /** Whether a subscription is set to pay for the next period. */
  renews: boolean;
  /** The running subscription that renews it, or that did until the owner stopped it. */
  subscriptionId: string | null;
  /** Completed months since a Suite's support ended. Null while it runs or renews. */
  monthsLapsed: number | null;
  /** Keys of the add-ons that can still be bought for it. */
  availableAddOns: string[];
  download: Download | null;
  /** Null, like `download`, when the product has left the catalogue. */
  terms: LicenceTerms | null;
  /** How many devices it is activated on. */
  deviceCount: number;
  /** Who a trainer seat is assigned to. */
  holder: Holder | null;
  /** The offer of a Suite that is waiting for an answer. */
  transfer: { id: string; to: string; expiresAt: string } | null;
}

export interface Holder {
  email: string;
  name: string | null;
  className: string | null;
}

/** The query of `GET /api/licences`. */
export interface LicenceQuery {
  /** 1 to 500; 100 when left out. */
  limit?: number;
  after?: string;
  kind?: 'suite' | 'trainer';
  subscriptionId?: string;
  /** Part of a key in any spelling, of a title or add-on, or of a holder's address, name or class. */
  search?: string;
  product?: string;
  status?: LicenceStatus;
  /** Trainer seats with a holder, or without one. */
  seat?: 'assigned' | 'unassigned';
  className?: string;
}

/** `GET /api/licences`, with the id token as Bearer. Newest first. */
export interface LicencePage {
  licences: Licence[];
  /** Pass it as `?after=` for the next page. */
  next: string | null;
}

/** `GET /api/licence-summary`, with the id token as Bearer: what there is to filter and assign. */
export interface LicenceSummary {
  products: {
    product: string;
    title: string;
    kind: 'suite' | 'trainer';
    count: number;
    assigned: number;
    /** Active trainer seats without a holder. */
    free: number;
  }[];
  classes: { name: string; seats: number }[];
}

export interface Device {
  /** The shop's own id for it, not the one that the device sends. */
  id: string;
  name: string;
  activatedAt: string;
  lastSeenAt: string;
  /** Until then its last token works offline, even if the device is freed. */
  offlineUntil: string;
}

/**
 * `GET /api/licences/{id}/devices`, with the id token of the owner or the holder as Bearer.
 * `DELETE /api/licences/{id}/devices/{deviceId}` frees one, and answers with those that are left.
 */
export interface DeviceList {
  devices: Device[];
}

/**
 * `POST /api/licence-quotes`, with the id token as Bearer: the price of a support extension or a
 * later add-on. A licence that cannot have it gives a 409 that says why.
 */
export interface LicenceQuoteRequest {
  product: string;
  licenceIds: string[];
}

export interface LicenceQuote {
  /** Ready for the cart and for `POST /api/orders`, with the months counted. */
  line: Line & { quantity: number; licenceIds: string[] };
  quote: Quote;
  licences: {
    id: string;
    monthsLapsed: number;
    /** The end of support if it is paid now. */
    paidUntil: string;
  }[];
}
