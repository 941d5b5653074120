import { VisuallyHidden } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

/** A table's headings. That of the column "Actions" is for screen readers alone. */
export function Head({ columns }: { columns: string[] }): ReactNode {
  return (
    <thead>
      <tr>
        {columns.map((name) => (
          <th key={name} scope="col">
            {name === 'Actions' ? <VisuallyHidden>{name}</VisuallyHidden> : name}
          </th>
        ))}
      </tr>
    </thead>
  );
}
