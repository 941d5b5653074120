/** Lets JSX name the elements. */
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { AerodeckAttributesMap } from './embed.js';

type AerodeckElements = {
  [Tag in keyof AerodeckAttributesMap]: AerodeckAttributesMap[Tag] &
    DetailedHTMLProps<HTMLAttributes<HTMLElement>, HTMLElement>;
};

declare module 'react' {
  namespace JSX {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Only an interface merges.
    interface IntrinsicElements extends AerodeckElements {}
  }
}
