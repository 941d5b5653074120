/** Lets JSX name the elements. */
import type { DetailedHTMLProps, HTMLAttributes, Ref } from 'react';
import type { AerodeckAttributesMap, AerodeckElement } from './embed.js';

type AerodeckElements = {
  [Tag in keyof AerodeckAttributesMap]: AerodeckAttributesMap[Tag] &
    Omit<DetailedHTMLProps<HTMLAttributes<HTMLElement>, HTMLElement>, 'ref'> & {
      ref?: Ref<AerodeckElement> | Ref<HTMLElement>;
    };
};

declare module 'react' {
  namespace JSX {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Only an interface merges.
    interface IntrinsicElements extends AerodeckElements {}
  }
}
