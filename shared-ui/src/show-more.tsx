import type { ReactNode } from 'react';
import { Button } from './button';

interface ShowMoreProps {
  query: { hasNextPage: boolean; isFetchingNextPage: boolean; fetchNextPage(): unknown };
  what: string;
}

export function ShowMore({ query, what }: ShowMoreProps): ReactNode {
  if (!query.hasNextPage) return null;
  return (
    <div>
      <Button
        variant="secondary"
        busy={query.isFetchingNextPage}
        onClick={() => query.fetchNextPage()}
      >
        Show more {what}
      </Button>
    </div>
  );
}
