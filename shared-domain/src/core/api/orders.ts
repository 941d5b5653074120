import type { Download } from '../catalogue';
import type { Line } from '../quote';

/** `POST /api/orders` */
export interface OrderRequest {
  email: string;
  lines: Line[];
}

export interface PlacedOrder {
  id: string;
  /** Opens `GET /api/orders/{id}` as a Bearer token. */
  token: string;
  transactionId: string;
}

/** `held`: paid, but waiting for the operator. */
export type OrderStatus = 'pending' | 'fulfilled' | 'held' | 'cancelled' | 'refunded';

export interface OrderLineSummary {
  product: string;
  title: string;
  quantity: number;
  addOns: string[];
  total: number;
}

export interface OrderedLicence {
  key: string;
  product: string;
  title: string;
  addOns: string[];
  download: Download | null;
}

/** `GET /api/orders/{id}` */
export interface Order {
  id: string;
  status: OrderStatus;
  email: string;
  createdAt: string;
  lines: OrderLineSummary[];
  /** Euro cents, excluding VAT. */
  total: number;
  /** Only the keys that are unchanged since the purchase. */
  licences: OrderedLicence[];
}
