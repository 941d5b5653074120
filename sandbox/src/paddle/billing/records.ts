// What the sandbox's Paddle stores. Fields that Paddle also has keep Paddle's names.

export type CustomData = Record<string, unknown> | null;

export interface Cycle {
  interval: 'day' | 'week' | 'month' | 'year';
  frequency: number;
}

export interface Period {
  starts_at: string;
  ends_at: string;
}

export interface Dated {
  id: string;
  created_at: string;
  updated_at: string;
}

/** A record that is sent just as it is stored. */
export interface Entity extends Dated {
  status: 'active' | 'archived';
  custom_data: CustomData;
  import_meta: null;
}

export interface Product extends Entity {
  name: string;
}

export interface Price extends Entity {
  product_id: string;
  name: string | null;
  billing_cycle: Cycle | null;
  tax_mode: 'account_setting' | 'external' | 'internal';
  unit_price: { amount: string; currency_code: string };
  quantity: { minimum: number; maximum: number };
}

export interface Discount extends Entity {
  type: 'flat' | 'flat_per_seat' | 'percentage';
  amount: string;
  currency_code: string | null;
  enabled_for_checkout: boolean;
  code: string | null;
  restrict_to: string[] | null;
  times_used: number;
}

export interface Customer extends Entity {
  email: string;
  name?: string | null;
}

export interface Address extends Entity {
  customer_id: string;
  country_code: string;
  first_line?: string | null;
  city?: string | null;
  region?: string | null;
  postal_code?: string | null;
}

export interface Business extends Entity {
  customer_id: string;
  name: string;
  tax_identifier: string | null;
  contacts?: { email: string }[];
}

/** Whatever has these is collected manually. */
export interface BillingDetails {
  payment_terms: Cycle;
  purchase_order_number: string;
  additional_information: string | null;
  enable_checkout: boolean;
}

/** What a revised invoice says in place of its customer's details. */
export interface Revision {
  customer?: { name?: string };
  business?: { name?: string; tax_identifier?: string };
  address?: Pick<Address, 'first_line' | 'city' | 'region'>;
}

export interface CreditBalance {
  /** The customer's id and the currency. */
  id: string;
  available: number;
  used: number;
}

export interface Item {
  price: Price;
  product: Product;
  quantity: number;
}

/** An item on a bill. A negative quantity gives back what was paid for it. */
export interface Line extends Item {
  id: string;
  discount: number;
  proration: { rate: string; billing_period: Period } | null;
}

export interface Card {
  id: string;
  stored_id: string;
  last4: string;
  expiry_month: number;
  expiry_year: number;
  cardholder_name: string;
  declines: boolean;
}

export interface Payment {
  id: string;
  amount: number;
  /** Null for a bank transfer. */
  card: Card | null;
  at: string;
}

/** What the totals of a transaction, or of a preview, are worked out from. */
export interface Bill {
  lines: Line[];
  tax_rate: number;
  /** Cents taken from the customer's credit balance. */
  credit: number;
  /** Cents taken off an unpaid invoice by adjustments. */
  credited?: number;
  currency_code: string;
}

export interface Transaction extends Dated, Bill {
  status: 'draft' | 'ready' | 'billed' | 'paid' | 'completed' | 'canceled' | 'past_due';
  origin:
    'api' | 'subscription_recurring' | 'subscription_update' | 'subscription_payment_method_change';
  customer_id: string | null;
  address_id: string | null;
  business_id: string | null;
  subscription_id: string | null;
  discount_id: string | null;
  invoice_id: string | null;
  invoice_number: string | null;
  custom_data: CustomData;
  billing_period: Period | null;
  billed_at: string | null;
  billing_details?: BillingDetails | null;
  revised_at?: string;
  revision?: Revision;
  /** The page that opens the checkout, when it is not the shop's `/pay`. */
  payment_page: string | null;
  /** Newest first. */
  payments: Payment[];
}

export interface Subscription extends Dated {
  status: 'active' | 'past_due' | 'paused' | 'canceled';
  customer_id: string;
  address_id: string;
  business_id: string | null;
  currency_code: string;
  custom_data: CustomData;
  started_at: string;
  canceled_at: string | null;
  billing_cycle: Cycle;
  items: Item[];
  period: Period;
  /** The period ends `cycles` billing cycles after `from`. */
  anchor: { from: string; cycles: number };
  cancels_at_period_end: boolean;
  pauses_at_period_end?: boolean;
  /** Prices whose item was last changed with `do_not_bill`, in this period. */
  unbilled?: string[];
  tax_rate: number;
  /** Null when it is billed by invoice. */
  card: Card | null;
  billing_details?: BillingDetails | null;
  /** Changes that the next renewal bills. */
  deferred: Line[];
  overdue: { transaction_id: string; since: string; retries: number } | null;
}

export interface AdjustedLine {
  id: string;
  item_id: string;
  type: 'full' | 'partial' | 'tax';
  total: number;
  tax: number;
}

export interface Adjustment extends Dated {
  action:
    | 'refund'
    | 'credit'
    | 'chargeback'
    | 'chargeback_reverse'
    | 'chargeback_warning'
    | 'chargeback_warning_reverse';
  type: 'full' | 'partial';
  status: 'pending_approval' | 'approved' | 'rejected' | 'reversed';
  reason: string;
  transaction_id: string;
  subscription_id: string | null;
  customer_id: string | null;
  currency_code: string;
  lines: AdjustedLine[];
}

export interface PaddleEvent {
  id: string;
  event_type: string;
  occurred_at: string;
  data: object;
}
