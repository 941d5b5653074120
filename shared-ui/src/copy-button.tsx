import { useEffect, useState, type ReactNode, type RefObject } from 'react';
import { Button } from './button';

interface CopyButtonProps {
  text: string;
  /** Where the page shows the text. */
  source: RefObject<HTMLElement | null>;
  className?: string;
  children: string;
}

export function CopyButton({ text, source, className, children }: CopyButtonProps): ReactNode {
  const [outcome, setOutcome] = useState<'Copied' | 'Selected'>();

  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(undefined), 2500);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copied');
    } catch {
      // Plain HTTP and some frames have no clipboard. The reader can still copy a selection.
      if (source.current) getSelection()?.selectAllChildren(source.current);
      setOutcome('Selected');
    }
  }

  return (
    <Button variant="secondary" size="small" className={className} onClick={copy}>
      <span aria-live="polite">{outcome ?? children}</span>
    </Button>
  );
}
