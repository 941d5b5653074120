/** Rates are for one address and one replica, and leave room for a class of 200 behind a router. */
export const httpLimits = {
  bodyBytes: 1024 * 1024,
  requestsPerMinute: 12_000,
  ordersPerMinute: 600,
  quotePdfsPerMinute: 60,
  /** For each route that changes a subscription. */
  changesPerMinute: 120,
  /** For each route that reads uploaded files or sends mail to an address that the customer names. */
  invitationsPerMinute: 120,
  /** Past this, an unknown key is answered with a 429. Known keys go on working. */
  unknownKeysPerMinute: 60,
  /** Past this, an imported key that is short enough to guess activates no new device. */
  guessesPerMinute: 600,
  /** Past this, only the discount codes that the address has had right are answered. */
  unknownCodesPerMinute: 20,
  moduleLoadsPerMinute: 600,
  /** For failures of a module, and again for its errors. */
  moduleFailuresPerMinute: 60,
} as const;
