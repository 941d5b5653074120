import type { LicenceSummary } from '@aerodeck/module-kit/domain';

/** The seats of one trainer that the customer owns. */
export type SeatPool = LicenceSummary['products'][number];
