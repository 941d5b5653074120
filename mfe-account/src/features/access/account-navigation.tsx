import { useLinks } from '@aerodeck/module-kit';
import { Link } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useAccount } from '../accounts/use-accounts';
import styles from './account-navigation.module.css';

const sections = {
  '/my': 'Overview',
  '/licenses': 'Licences',
  '/my/seats': 'Seats',
  '/subscriptions': 'Subscriptions',
  '/my/orders': 'Orders',
  '/my/people': 'People',
  '/my/history': 'History',
  '/my/security': 'Security',
};

const forInstructors = ['/my', '/my/seats', '/my/security'];
/** Someone who shares their account with nobody has no use for these. */
const whenShared = ['/my/people', '/my/history'];

export function AccountNavigation(): ReactNode {
  const current = useLocation().pathname.replace(/\/$/, '');
  const { role, isShared } = useAccount() ?? {};
  const own = Object.entries(sections).filter(([path]) =>
    role === 'instructor'
      ? forInstructors.includes(path)
      : isShared || path === current || !whenShared.includes(path),
  );
  const added = useLinks('account-menu').map(({ to, label }) => [to, label] as const);
  return (
    <nav aria-label="Account sections" className={styles.tabs}>
      {[...own, ...added].map(([path, label], index) => (
        <Link
          key={index < own.length ? path : index - own.length}
          to={path}
          className={styles.tab}
          aria-current={path === current ? 'page' : undefined}
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
