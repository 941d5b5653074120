import type { Catalogue } from '@aerodeck/module-kit/domain';
import type { CartLine } from '@aerodeck/module-kit/cart';
import { describeLine, type BarredLine } from '@aerodeck/module-kit/checkout';
import { Button, Link, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';

interface BarredLinesProps {
  catalogue: Catalogue;
  lines: readonly BarredLine[];
  onRemove(line: CartLine): void;
}

export function BarredLines({ catalogue, lines, onRemove }: BarredLinesProps): ReactNode {
  return lines.map((barred) => {
    const { line, why } = barred;
    const name = why === 'off-sale' ? line.product : describeLine(catalogue, line);
    return (
      <WhyBarred key={line.id} barred={barred} subject={`“${name}”`}>
        <Button
          variant="secondary"
          size="small"
          aria-label={`Remove ${name}`}
          onClick={() => onRemove(line)}
        >
          Remove
        </Button>
      </WhyBarred>
    );
  });
}

interface WhyBarredProps {
  barred: BarredLine;
  subject: string;
  children?: ReactNode;
}

export function WhyBarred({
  barred: { why, detail },
  subject,
  children,
}: WhyBarredProps): ReactNode {
  const signIn = `/sign-in?${new URLSearchParams({ next: useLocation().pathname })}`;
  return (
    <Notice tone={why === 'checking' ? 'neutral' : 'warning'} action={children}>
      {subject} {reasons[why]} {detail} {why !== 'checking' && 'You will not be charged for it. '}
      {why === 'signed-out' && <Link to={signIn}>Sign in</Link>}
    </Notice>
  );
}

const reasons: Record<BarredLine['why'], string> = {
  'off-sale': 'is no longer on sale.',
  checking: 'is being checked…',
  'signed-out': 'is for licences whose owner is not signed in.',
  'not-theirs': 'is for licences of another account.',
  refused: 'cannot be bought.',
};
