import { Notice } from '@aerodeck/module-kit/ui';
import { useEffect, useRef, type ReactNode } from 'react';

/** Says what was done. It takes the focus, because the button that had it may have gone. */
export function Outcome({ text }: { text: string | undefined }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => ref.current?.focus(), [text]);
  if (!text) return null;
  return (
    <div ref={ref} tabIndex={-1} style={{ outline: 'none' }}>
      <Notice tone="success">{text}</Notice>
    </div>
  );
}
