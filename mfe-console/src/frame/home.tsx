import { layout } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { ConsolePage } from './console-page';

export default function Home(): ReactNode {
  return (
    <ConsolePage title="Help a customer" lead="Type whatever they quoted into the box above.">
      <ul className={layout.bullets}>
        <li>Any part of an address, or of a seat holder’s name</li>
        <li>A licence key, or its last five characters</li>
        <li>An order or invoice number, or an id from Paddle</li>
      </ul>
      <p className={layout.note}>
        One typo is forgiven. Enter opens the only match, and Escape clears the box.
      </p>
    </ConsolePage>
  );
}
