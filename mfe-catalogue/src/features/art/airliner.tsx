import type { AircraftType } from '@aerodeck/module-kit/domain';
import type { ReactNode } from 'react';

interface Airframe {
  livery: string;
  fuselage: string;
  belly: string;
  cockpit: string;
  fin: string;
  winglet: string;
  nacelle: string;
  intake: string;
  exhaust: string;
}

const boeing = {
  cockpit: 'M69 177l11-8h8l-3 9zM91 169h9v9H88zM103 169h6l2 5-8 4z',
  fin: 'M416 159l80-21 66-78h24l-20 105z',
};

// What a spotter looks for: the nose, the root of the fin, the wing tip and the engine.
const airframes: Record<AircraftType, Airframe> = {
  A322: {
    livery: '#0b7079',
    fuselage:
      'M42 194c0-10 10-15 21-19 11-10 29-17 65-17h372c40 0 75 4 98 9v10c-38 11-98 37-168 37H110c-40 0-68-7-68-20z',
    belly: 'M45 201h449c-20 7-41 13-64 13H110c-32 0-57-4-65-13z',
    cockpit: 'M64 176l10-7h9l-3 9zM86 169h9v9H83zM98 169h5l5 5v4H98z',
    fin: 'M466 159c16-2 23-7 29-15l59-74h30l-18 94z',
    winglet: 'M370 179c11-2 17-14 27-32h8l-12 32z',
    nacelle: 'M200 205c18-4 42-3 60 3v26c-18 7-42 8-60 4z',
    intake: 'M200 205c-8 2-8 31 0 33z',
    exhaust: 'M258 212l16 3v3l10 3-10 3v3l-16 3z',
  },
  B738: {
    ...boeing,
    livery: '#1d4f8a',
    fuselage:
      'M34 196c4-7 20-14 34-20l12-9c14-6 32-9 60-9h350c40 0 80 5 100 10v12c-40 14-90 34-150 34H120c-40 0-80-7-86-18z',
    belly: 'M40 201h485c-26 8-54 13-85 13H120c-33 0-66-5-80-13z',
    winglet: 'M370 179c13-2 18-22 27-46h7l-11 46z',
    nacelle: 'M198 203c16-4 38-3 54 2v21c-6 4-14 5-22 5h-30z',
    intake: 'M198 203c-7 2-6 26 2 28z',
    exhaust: 'M250 208l18 3v2l12 3-12 3v2l-18 3z',
  },
  B38M: {
    ...boeing,
    livery: '#d9772b',
    fuselage:
      'M34 196c4-7 20-14 34-20l12-9c14-6 32-9 60-9h350c45 0 90 7 122 14v3c-52 15-112 39-172 39H120c-40 0-80-7-86-18z',
    belly: 'M40 201h485c-26 8-54 13-85 13H120c-33 0-66-5-80-13z',
    winglet: 'M370 179l30-42h7l-14 41 15 22h-6z',
    nacelle: 'M186 197c18-5 42-4 62 2l-6 4 6 4-6 4 6 4-6 4 6 4-6 4 6 4c-20 7-44 8-62 4z',
    intake: 'M186 197c-9 2-9 36 0 38z',
    exhaust: 'M240 201l26 8v4l13 3-13 3v3l-26 8z',
  },
};

/** A side view, about 580 wide and 180 high, around the point 320, 170. */
export function Airliner({ aircraft }: { aircraft: AircraftType }): ReactNode {
  const frame = airframes[aircraft];
  return (
    <g strokeLinejoin="round">
      <path d={frame.fin} fill={frame.livery} />
      <path d="M528 136l38-38-9 46-9-14z" fill="#fff" />
      <path d={frame.fuselage} fill="#fff" />
      <path d={frame.belly} fill="#d9e4e8" />
      <path d="M132 190h356l14-3H132z" fill={frame.livery} />
      <path d={frame.cockpit} fill="#17323c" />
      <path d="M148 176h336" stroke="#17323c" strokeWidth="6" strokeDasharray="4 6" />
      <g fill="none" stroke="#a9bbc2">
        <rect x="119" y="167" width="12" height="25" rx="3" />
        <rect x="496" y="166" width="11" height="20" rx="3" />
      </g>
      <path d="M530 179l56-21h19l-33 24z" fill="#b9c9cf" />
      <path d="M226 208c20 13 110 13 138 0z" fill="#c7d5da" />
      <path d="M234 203c16-7 46-8 66-10l70-15h23l-49 26c-34 6-84 6-110-1z" fill="#a6b9c0" />
      <path d="M318 206l30 1-26 4zM346 196l26 1-24 4z" fill="#8399a1" />
      <path d={frame.winglet} fill={frame.livery} />
      <path d="M226 202l44-3 14 7-36 8z" fill="#c7d5da" />
      <path d={frame.exhaust} fill="#5d727a" />
      <path d={frame.nacelle} fill={frame.livery} />
      <path d={frame.intake} fill="#e8eff1" />
    </g>
  );
}
