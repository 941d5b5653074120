/** Whom an order is credited to. `code` is kept as it was typed, and matched in any letter case. */
export interface Partners {
  code: string;
  name: string;
  createdAt: Date;
}

/** Its terms never change. Its uses are counted from the orders. */
export interface DiscountCodes {
  /** Kept as it was typed, and matched in any letter case. */
  code: string;
  percent: number | null;
  amount: number | null;
  /** Product keys, or null for all. */
  products: string[] | null;
  /** ISO days in UTC, both included. */
  firstDay: string | null;
  lastDay: string | null;
  useLimit: number | null;
  partner: string | null;
  createdAt: Date;
  /** When staff ended it. */
  endedAt: Date | null;
}
