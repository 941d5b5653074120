import { VisuallyHidden } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

interface HeadProps {
  columns: string[];
  /** Further columns, aligned at their end. */
  numbers?: string[];
}

/** A table's headings. That of the column "Actions" is for screen readers alone. */
export function Head({ columns, numbers = [] }: HeadProps): ReactNode {
  return (
    <thead>
      <tr>
        {columns.map((name) => (
          <th key={name} scope="col">
            {name === 'Actions' ? <VisuallyHidden>{name}</VisuallyHidden> : name}
          </th>
        ))}
        {numbers.map((name) => (
          <th key={name} scope="col" data-align="end">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}
