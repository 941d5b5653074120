import { Link } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { routes } from '../routes';
import styles from './frame.module.css';
import { useStaff } from './use-staff';

const withoutSlash = (path: string): string => path.replace(/\/$/, '');

export function Navigation(): ReactNode {
  const staff = useStaff();
  const current = withoutSlash(useLocation().pathname);
  const shown = routes.filter(
    ({ label, role }) => label && (role === 'support' || staff.role === 'owner'),
  );
  return (
    <nav aria-label="Console" className={styles.navigation}>
      {shown.map(({ path, label, Count }) => {
        const to = withoutSlash(`/console/${path}`);
        return (
          <Link
            key={path}
            to={to}
            className={styles.link}
            aria-current={to === current ? 'page' : undefined}
          >
            {label} {Count && <Count />}
          </Link>
        );
      })}
    </nav>
  );
}
