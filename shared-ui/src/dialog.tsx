import { useLayoutEffect, useRef, type ReactNode } from 'react';
import styles from './dialog.module.css';

interface DialogProps {
  title: string;
  /** Called on Escape and by the close button. The owner closes the dialog by unmounting it. */
  onClose(): void;
  actions?: ReactNode;
  children: ReactNode;
}

/** A modal that is open while it is mounted. */
export function Dialog({ title, onClose, actions, children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);

  // Closing before the element leaves the document makes the browser give the focus back.
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      part="dialog"
      aria-label={title}
      className={styles.dialog}
      onClose={({ currentTarget }) => {
        if (!currentTarget.open) onClose();
      }}
    >
      <h2 className={styles.title}>{title}</h2>
      {children}
      {actions && <div className={styles.actions}>{actions}</div>}
      <button type="button" aria-label="Close" className={styles.close} onClick={onClose}>
        <svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true">
          <path d="m3 3 10 10M13 3 3 13" stroke="currentColor" strokeWidth="1.8" />
        </svg>
      </button>
    </dialog>
  );
}
