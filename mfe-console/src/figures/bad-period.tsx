import { ApiError } from '@aerodeck/module-kit/request';
import { Link, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { ConsolePage } from '../frame/console-page';

export const isBadPeriod = (error: unknown): boolean =>
  error instanceof ApiError && error.status === 400;

/** `instead` names what the page shows when its address has no period. */
export function BadPeriod({ title, instead }: { title: string; instead: string }): ReactNode {
  const { pathname } = useLocation();
  return (
    <ConsolePage title={title}>
      <Notice tone="danger" title="The period in this address cannot be shown">
        It needs two real days, the earlier one first.{' '}
        <Link to={pathname}>{`Show ${instead}`}</Link>.
      </Notice>
    </ConsolePage>
  );
}
