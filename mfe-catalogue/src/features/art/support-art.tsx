import { aircraftFamily, type AircraftType } from '@aerodeck/module-kit/domain';
import type { ReactNode } from 'react';
import { Airliner } from './airliner';
import { Scene } from './scene';

/** The airliner in a hangar, under a sign of renewal. */
export function SupportArt({ aircraft }: { aircraft: AircraftType }): ReactNode {
  return (
    <Scene label={`The ${aircraftFamily(aircraft)} in a hangar`} backdrop="desk">
      <path d="M24 330V150Q320-40 616 150v180z" fill="#9cc5ca" />
      <path d="M120 330V100M220 330V66M420 330V66M520 330V100" stroke="#b2d4d8" strokeWidth="3" />
      <path
        d="M16 156Q320-44 624 156"
        fill="none"
        stroke="#0b7079"
        strokeWidth="12"
        strokeLinecap="round"
      />
      <path d="M0 330h640v70H0z" fill="#bcd6d9" />
      <path d="M124 300v22M326 300v22" stroke="#5d727a" strokeWidth="5" />
      <circle cx="124" cy="323" r="8" fill="#17323c" />
      <circle cx="326" cy="320" r="11" fill="#17323c" />
      <g transform="translate(44 118) scale(.86)">
        <Airliner aircraft={aircraft} />
      </g>
      <circle cx="320" cy="146" r="46" fill="#0b7079" />
      <path
        d="M343 150a23 23 0 1 1-5-19m3-13v16h-16"
        fill="none"
        stroke="#fff"
        strokeWidth="6"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </Scene>
  );
}
