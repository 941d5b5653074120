import { ButtonLink, EmptyState, Link, Page } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

export function OrderNotFound(): ReactNode {
  return (
    <Page width="narrow" title="Your order">
      <EmptyState
        title="This order cannot be shown here"
        action={<ButtonLink to="/licenses">Go to my licences</ButtonLink>}
      >
        A confirmation opens for a week, in the browser that placed the order, until someone signs
        out there. Your keys are also in our e-mail, and in the account for the address that you
        bought with. We can <Link to="/my/keys">send them again</Link>.
      </EmptyState>
    </Page>
  );
}
