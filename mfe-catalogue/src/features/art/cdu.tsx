import type { AircraftType } from '@aerodeck/module-kit/domain';
import type { ReactNode } from 'react';

const units = {
  A322: { panel: '#5d7485', page: 'F-PLN', ink: '#5cf08a', active: '#fff', route: '#5cf08a' },
  B738: { panel: '#77695c', page: 'RTE LEGS', ink: '#5cf08a', active: '#5cf08a', route: '#f58bf0' },
  B38M: { panel: '#4a5157', page: 'ACT LEGS', ink: '#fff', active: '#f58bf0', route: '#f58bf0' },
};

const legs = [
  ['OLMAR', '250/ 5000'],
  ['TEVRI', '290/FL140'],
  ['KUBEN', '.76/FL280'],
  ['DASIL', '.78/FL360'],
  ['RIMOV', '.78/FL360'],
];

/** A control display unit beside a navigation display, together 400 wide and 250 high. */
export function Cdu({ aircraft }: { aircraft: AircraftType }): ReactNode {
  const { panel, page, ink, active, route } = units[aircraft];
  return (
    <g fontSize="9">
      <rect x="12" y="8" width="176" height="234" rx="8" fill={panel} />
      <rect x="38" y="17" width="124" height="104" rx="5" fill="#050b0d" />
      <text x="100" y="31" textAnchor="middle" fill="#fff">
        {page}
      </text>
      {legs.map(([fix, limit], row) => (
        <text key={fix} y={48 + row * 15} fill={row === 0 ? active : ink}>
          <tspan x="43">{fix}</tspan>
          <tspan x="157" textAnchor="end">
            {limit}
          </tspan>
        </text>
      ))}
      <g fill="none" stroke="#1a2226">
        <path d="M25 41v70M175 41v70" strokeWidth="14" strokeDasharray="8 7" />
        <path d="M23 135h155M23 150h155" strokeWidth="11" strokeDasharray="22 4.5" />
        <path
          d="M88 169h90M88 185h90M88 201h90M88 217h90M88 232h90"
          strokeWidth="12"
          strokeDasharray="14 5"
        />
        <path
          d="M30 180h40M30 197h40M30 214h40M30 231h40"
          strokeWidth="13"
          strokeLinecap="round"
          strokeDasharray="0 19"
        />
      </g>
      <path
        d="M28 135h150M28 150h150"
        stroke="#c9d4d8"
        strokeWidth="1.5"
        strokeDasharray="12 14.5"
      />
      <path
        d="M93 169h82M93 185h82M93 201h82M93 217h82M93 232h82M28 180h44M28 197h44M28 214h44M28 231h44"
        stroke="#c9d4d8"
        strokeWidth="3"
        strokeDasharray="4 15"
      />
      <rect x="198" y="8" width="190" height="234" rx="8" fill="#050b0d" />
      <g fill="none" stroke="#dfe9ec">
        <path d="M206 74a140 140 0 0 1 174 0" />
        <path d="M208 76a137 137 0 0 1 170 0" strokeWidth="6" strokeDasharray="1 12" />
        <path d="M222 146a96 96 0 0 1 142 0" strokeDasharray="3 5" opacity=".5" />
        <path d="M293 204v-48l38-42-20-42" stroke={route} strokeWidth="2" />
        <path d="M293 151l5 5-5 5-5-5zM331 109l5 5-5 5-5-5zM311 67l5 5-5 5-5-5z" fill="#050b0d" />
        <path
          d={aircraft === 'A322' ? 'M293 202v24M281 210h24M288 223h10' : 'M293 204l9 22h-18z'}
          stroke={aircraft === 'A322' ? '#ffd84d' : '#fff'}
          strokeWidth="2"
        />
      </g>
      <text x="256" y="159" fill={active}>
        OLMAR
      </text>
      <text x="341" y="117" fill={ink}>
        TEVRI
      </text>
      <text x="207" y="25" fill="#6fdcf0">
        GS 248
      </text>
    </g>
  );
}
