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
        {cognitoUsers.length === 0 && (
          <li>They never signed in here. Check that Cognito has no user with their address.</li>
        )}
        {paddleCustomers.map((id) => (
          <li key={id}>
            Ask Paddle to erase the customer <Code>{id}</Code>. It keeps what tax law requires.
          </li>
        ))}
        {paddleCustomers.length === 0 && <li>No payment names a customer at Paddle.</li>}
      </ul>
      <p>The shop does not keep this list. Copy it before you leave the page.</p>
    </Notice>
  );
}
