import type { AircraftType } from '@aerodeck/module-kit/domain';

export const aircraftNames: Record<AircraftType, string> = {
  A322: 'A320 family',
  B738: '737-800',
  B38M: '737 MAX 8',
};
