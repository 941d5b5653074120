import type { AnswerOf } from '@aerodeck/module-kit/domain';
import { layout, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { Code } from '../../lists/rows';

export type Left = AnswerOf<'POST /api/admin/customers/erase/preview'>['left'];

/** What an erasure cannot reach. */
export function LeftToDo({ cognitoUsers, paddleCustomers }: Left): ReactNode {
  return (
    <Notice tone="warning" title="Left to do at Cognito and Paddle">
      <ul className={layout.bullets}>
        {cognitoUsers.map((id) => (
          <li key={id}>
            Delete the Cognito user <Code>{id}</Code>.
          </li>
        ))}
        {paddleCustomers.map((id) => (
          <li key={id}>
            Ask Paddle to erase the customer <Code>{id}</Code>. It keeps what tax law requires.
          </li>
        ))}
        <li>
          Search both for their address. A sign-up that was never used, or an order that was moved
          or never paid, leaves a record that the shop does not know of.
        </li>
      </ul>
      <p>The shop does not keep this list. Copy it before you leave the page.</p>
    </Notice>
  );
}
