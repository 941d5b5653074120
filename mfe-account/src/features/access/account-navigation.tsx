import { useLinks } from '@aerodeck/module-kit';
import { Link } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import styles from './account-navigation.module.css';

const sections = {
  '/my': 'Overview',
  '/licenses': 'Licences',
  '/my/seats': 'Seats',
  '/subscriptions': 'Subscriptions',
  '/my/orders': 'Orders',
  '/my/security': 'Security',
};

export function AccountNavigation(): ReactNode {
  const current = useLocation().pathname.replace(/\/$/, '');
  const added = useLinks('account-menu').map(({ to, label }) => [to, label] as const);
  return (
    <nav aria-label="Account sections" className={styles.tabs}>
      {[...Object.entries(sections), ...added].map(([path, label], index) => (
        <Link
          key={index}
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
