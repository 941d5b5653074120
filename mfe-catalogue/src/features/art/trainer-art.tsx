import type { AircraftType, Platform } from '@aerodeck/module-kit/domain';
import type { ReactNode } from 'react';
import { Cdu } from './cdu';
import { Scene } from './scene';

interface TrainerArtProps {
  aircraft: AircraftType;
  platform: Platform;
}

export function TrainerArt({ aircraft, platform }: TrainerArtProps): ReactNode {
  const tablet = platform === 'iOS';
  return (
    <Scene label={`The ${aircraft} trainer on a ${tablet ? 'tablet' : 'laptop'}`} backdrop="desk">
      <ellipse cx="320" cy="359" rx={tablet ? 220 : 280} ry="8" fill="#0b4a52" opacity=".14" />
      {tablet ? (
        <>
          <rect
            x="83"
            y="42"
            width="474"
            height="312"
            rx="26"
            fill="#10191d"
            stroke="#9fb1b7"
            strokeWidth="4"
          />
          <circle cx="92" cy="198" r="2.5" fill="#44565d" />
        </>
      ) : (
        <>
          <rect x="90" y="44" width="460" height="304" rx="14" fill="#10191d" />
          <circle cx="320" cy="52" r="2.5" fill="#44565d" />
          <path d="M44 342h552v5c0 7-8 11-18 11H62c-10 0-18-4-18-11z" fill="#a9bac0" />
          <path d="M276 342h88c0 5-4 7-9 7h-70c-5 0-9-2-9-7z" fill="#84989f" />
        </>
      )}
      <g transform="translate(100 60) scale(1.1)">
        <rect width="400" height="250" rx={tablet ? 10 : 3} fill="#22323a" />
        <Cdu aircraft={aircraft} />
      </g>
    </Scene>
  );
}
