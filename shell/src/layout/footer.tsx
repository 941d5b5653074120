import { brand } from '@aerodeck/shared-domain';
import { useSettings, type ShopLink } from '@aerodeck/shared-domain/contract';
import { ExternalLink, Link } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';
import styles from './footer.module.css';

export function Footer({ links }: { links: ShopLink[] }): ReactNode {
  const settings = useSettings();
  const outside = Object.entries({
    'Support desk': settings?.supportUrl,
    Terms: settings?.legal.terms,
    Privacy: settings?.legal.privacy,
    Refunds: settings?.legal.refunds,
    Imprint: settings?.legal.imprint,
  });
  return (
    <footer className={styles.footer}>
      <div className={styles.content}>
        <p>
          <strong>{brand.name}</strong> Airliner simulation software. Payments are handled by
          Paddle.
        </p>
        <nav aria-label="More" className={styles.links}>
          <Link to="/win-fms-trainer-system-requirements" className={styles.link}>
            Windows requirements
          </Link>
          <Link to="/ios-fms-trainer-system-requirements" className={styles.link}>
            iOS requirements
          </Link>
          {links.map(({ to, label }, index) => (
            <Link key={index} to={to} className={styles.link}>
              {label}
            </Link>
          ))}
          {outside.map(
            ([label, href]) =>
              href && (
                <ExternalLink key={label} href={href} className={styles.link}>
                  {label}
                </ExternalLink>
              ),
          )}
        </nav>
      </div>
    </footer>
  );
}
