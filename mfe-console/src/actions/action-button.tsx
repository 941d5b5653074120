import { Button, VisuallyHidden } from '@aerodeck/module-kit/ui';
import { useState, type ComponentProps, type ReactNode } from 'react';

interface ActionButtonProps extends Pick<ComponentProps<typeof Button>, 'variant' | 'size'> {
  label: string;
  /** Tells a screen reader which row's button this is. */
  about?: string;
  /** The dialog. */
  children(close: () => void): ReactNode;
}

/** A button that opens a dialog. */
export function ActionButton(props: ActionButtonProps): ReactNode {
  const { label, about, variant = 'secondary', size = 'small', children } = props;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant={variant} size={size} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
        {about && <VisuallyHidden> {about}</VisuallyHidden>}
      </Button>
      {isOpen && children(() => setOpen(false))}
    </>
  );
}
