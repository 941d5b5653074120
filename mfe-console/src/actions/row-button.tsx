import { Button, VisuallyHidden } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

interface RowButtonProps {
  label: string;
  /** Tells a screen reader which row's button this is. */
  about: string;
  onClick(): void;
}

/** Opens a dialog that the page keeps. */
export function RowButton({ label, about, onClick }: RowButtonProps): ReactNode {
  return (
    <Button variant="secondary" size="small" aria-haspopup="dialog" onClick={onClick}>
      {label}
      <VisuallyHidden> {about}</VisuallyHidden>
    </Button>
  );
}
