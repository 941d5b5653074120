// The sample's aircraft, for modules that were built before a shop could name its own. The release
// check refuses a build that imports these when the shop sells another: read `useShop().aircraft`.

export const aircraftTypes = ['A322', 'B738', 'B38M'] as const;
export type AircraftType = (typeof aircraftTypes)[number];

/** Trainers are named by aircraft type, Suites by family. */
export type AircraftFamily = 'A320' | 'B737' | 'B38M';

const families: Record<AircraftType, AircraftFamily> = { A322: 'A320', B738: 'B737', B38M: 'B38M' };

/** Reads a code as links carry it: a type or its legacy code, in any letter case. */
export function parseAircraftType(code: string): AircraftType | undefined {
  const wanted = code.trim().toUpperCase();
  return aircraftTypes.find((type) => type === wanted || families[type] === wanted);
}

/** The family of any name that contains an aircraft code, a product key for instance. */
export function aircraftFamily(name: string): AircraftFamily {
  const text = name.toUpperCase();
  const found = aircraftTypes.find((type) => text.includes(type) || text.includes(families[type]));
  if (!found) throw new Error(unknownAircraftMessage(name));
  return families[found];
}

export function unknownAircraftMessage(value: string): string {
  return `Unknown aircraft type: ${value}`;
}
