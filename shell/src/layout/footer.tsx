import { useShop } from '@aerodeck/shared-domain/contract';
import { frameView } from '@aerodeck/shared-domain/storefront';
import { Each, ExternalLink, Link, useView, When } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';
import styles from './footer.module.css';
import type { FrameLink } from './frame-links';

export function Footer({ links }: { links: readonly FrameLink[] }): ReactNode {
  const { brand, company } = useShop();
  const { pages, requirementPages, supportUrl, legal } = useView(frameView);
  const outside = {
    'Support desk': supportUrl,
    Terms: legal.terms,
    Privacy: legal.privacy,
    Refunds: legal.refunds,
    Imprint: legal.imprint,
  };
  const link = (to: string, label: ReactNode): ReactNode => (
    <Link to={to} className={styles.link}>
      {label}
    </Link>
  );
  return (
    <footer className={styles.footer}>
      <div className={styles.content}>
        <p>
          <strong>{brand.name}</strong> {brand.tagline}
        </p>
        <nav aria-label="More" className={styles.links}>
          <Each of={requirementPages}>
            {({ platform, path }) => link(path, `${platform} requirements`)}
          </Each>
          <Each of={links}>{({ to, label }) => link(to, label)}</Each>
          <Each of={pages}>{({ name, title }) => link(`/${name}`, title)}</Each>
          {Object.entries(outside).map(([label, href]) => (
            <When key={label} is={href}>
              <ExternalLink href={href} className={styles.link}>
                {label}
              </ExternalLink>
            </When>
          ))}
        </nav>
        <p>
          {company.name}
          <Each of={company.address}>{(line) => `, ${line}`}</Each>. Payments are handled by Paddle.
        </p>
      </div>
    </footer>
  );
}
