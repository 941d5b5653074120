import { aircraftFamily, type AircraftType } from '@aerodeck/module-kit/domain';
import type { ReactNode } from 'react';
import { Airliner } from './airliner';
import { Scene } from './scene';

const skies = { A322: 'day', B738: 'dawn', B38M: 'dusk' } as const;

export function SuiteArt({ aircraft }: { aircraft: AircraftType }): ReactNode {
  return (
    <Scene label={`Side view of the ${aircraftFamily(aircraft)}`} backdrop={skies[aircraft]}>
      <g fill="#fff">
        <path
          opacity=".3"
          d="M0 332c24-24 62-24 86-6 20-34 84-38 110-4 30-14 64-6 80 16 34-20 78-14 100 6 18-36 76-46 108-16 26-38 96-40 122-6 12-6 24-8 34-6v84H0z"
        />
        <path
          opacity=".5"
          d="M0 372c30-20 66-16 86 0 26-28 82-28 106 0 36-14 70-8 90 10 30-26 86-26 114-4 30-16 62-14 84 0 28-32 92-34 118-8 14-6 28-6 42-2v32H0z"
        />
        <path
          opacity=".25"
          d="M70 92a9 9 0 0 1 4-17 22 22 0 0 1 40-10 17 17 0 0 1 28 9 9 9 0 0 1 4 18z"
        />
      </g>
      <g transform="translate(0 34) rotate(4 320 190)">
        <Airliner aircraft={aircraft} />
      </g>
    </Scene>
  );
}
