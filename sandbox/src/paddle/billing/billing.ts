import type { Mail } from '../../mail/inbox';
import type { Journal, Table } from '../../storage/journal';
import type { Account } from '../account';
import { createClock, type Clock } from './clock';
import type * as Records from './records';

/** Everything that an action of the sandbox's Paddle reads and writes. */
export interface Billing {
  account: Account;
  clock: Clock;
  products: Table<Records.Product>;
  prices: Table<Records.Price>;
  discounts: Table<Records.Discount>;
  customers: Table<Records.Customer>;
  addresses: Table<Records.Address>;
  businesses: Table<Records.Business>;
  balances: Table<Records.CreditBalance>;
  transactions: Table<Records.Transaction>;
  subscriptions: Table<Records.Subscription>;
  adjustments: Table<Records.Adjustment>;
  events: Table<Records.PaddleEvent>;
  /** Paddle's "default payment link", to which it adds `?_ptxn=`. */
  readonly paymentPage: string | null;
  atomically: Journal['atomically'];
  emit(type: string, data: object): void;
  sendMail(mail: Mail): void;
}

interface BillingOptions {
  journal: Journal;
  account: Account;
  shopUrl: string | undefined;
  onEvent(event: Records.PaddleEvent): void;
  sendMail(mail: Mail): void;
}

export function createBilling(options: BillingOptions): Billing {
  const { journal, account, shopUrl, onEvent, sendMail } = options;
  const clock = createClock(journal.table('clock'));
  const events = journal.table<Records.PaddleEvent>('events');
  return {
    account,
    clock,
    events,
    products: journal.table('products'),
    prices: journal.table('prices'),
    discounts: journal.table('discounts'),
    customers: journal.table('customers'),
    addresses: journal.table('addresses'),
    businesses: journal.table('businesses'),
    balances: journal.table('balances'),
    transactions: journal.table('transactions'),
    subscriptions: journal.table('subscriptions'),
    adjustments: journal.table('adjustments'),
    get paymentPage() {
      return shopUrl ? account.settings.paymentLink : null;
    },
    atomically: journal.atomically,
    sendMail,
    emit(event_type, data) {
      onEvent(events.put({ id: clock.id('evt'), event_type, occurred_at: clock.stamp(), data }));
    },
  };
}

export function newRecord({ clock }: Billing, prefix: string): Records.Dated {
  const now = clock.stamp();
  return { id: clock.id(prefix), created_at: now, updated_at: now };
}

export function newEntity(billing: Billing, prefix: string): Records.Entity {
  return { ...newRecord(billing, prefix), status: 'active', custom_data: null, import_meta: null };
}
