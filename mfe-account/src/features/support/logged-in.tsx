import { useRequest } from '@aerodeck/module-kit/data';
import { Badge, ButtonLink, Card, layout } from '@aerodeck/module-kit/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { SignedInAs } from '../access/signed-in-as';

export function LoggedIn(): ReactNode {
  const request = useRequest();
  // The page asks for the products as the customer, and nothing on it depends on the answer.
  useQuery({
    queryKey: ['products'],
    queryFn: ({ signal }) => request('GET /api/products', { signal }),
  });
  return (
    <Card>
      <div>
        <Badge tone="success">logged in</Badge>
      </div>
      <SignedInAs />
      <div className={layout.actions}>
        <ButtonLink to="/buy-suite-nc-support-extension">Choose licences</ButtonLink>
        <ButtonLink to="/my" variant="secondary">
          Go to my account
        </ButtonLink>
      </div>
    </Card>
  );
}
