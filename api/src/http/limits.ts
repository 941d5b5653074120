/** Rates are for one address and one replica, and leave room for a class of 200 behind a router. */
export const httpLimits = {
  bodyBytes: 1024 * 1024,
  requestsPerMinute: 12_000,
  ordersPerMinute: 600,
  /** For each route that changes a subscription, because each spends Paddle's own allowance. */
  changesPerMinute: 120,
} as const;
