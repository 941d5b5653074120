import type { ReactNode } from 'react';

/** An artificial horizon with its aircraft symbol. */
export function Logo(): ReactNode {
  return (
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32" width="30" height="30" aria-hidden>
      <circle cx="16" cy="16" r="16" fill="#14a3ae" />
      <path d="M.6 20.2 31.9 14.4A16 16 0 0 1 .6 20.2" fill="#08535a" />
      <path
        d="M6 15h6l4 4 4-4h6"
        fill="none"
        stroke="#fff"
        strokeWidth="2.5"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
