import type { LicenceSummary } from '@aerodeck/shared-domain';

/** The seats of one trainer that the customer owns. */
export type SeatPool = LicenceSummary['products'][number];
