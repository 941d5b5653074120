import { countUnits, useCart } from '@aerodeck/shared-domain/cart';
import { useHydrated, useShop } from '@aerodeck/shared-domain/contract';
import { useSessionStore } from '@aerodeck/shared-domain/session';
import { frameView, paths, suitePath } from '@aerodeck/shared-domain/storefront';
import { Each, ExternalLink, Link, useView, When } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { FrameLink } from './frame-links';
import styles from './header.module.css';

export function Header({ links }: { links: readonly FrameLink[] }): ReactNode {
  const { brand, ranges } = useShop();
  const { hasAbout, hasSupport, supportUrl } = useView(frameView);
  const { url, width, height } = brand.logo;
  return (
    <header className={styles.header}>
      <div className={styles.bar}>
        <Link to="/" className={styles.brand}>
          <img src={url} width={width} height={height} alt="" fetchPriority="low" />
          {brand.name}
        </Link>
        <nav aria-label="Shop" className={styles.shop}>
          <When is={ranges.suite}>
            <NavLink to={suitePath(brand)}>Suite</NavLink>
          </When>
          <When is={ranges.trainer}>
            <NavLink to={paths.trainer}>FMS Trainer</NavLink>
          </When>
          <When
            is={hasSupport}
            otherwise={
              <ExternalLink href={supportUrl} className={styles.link}>
                Support
              </ExternalLink>
            }
          >
            <NavLink to="/support">Support</NavLink>
          </When>
          <When is={hasAbout}>
            <NavLink to="/about">About</NavLink>
          </When>
          <Each of={links}>{({ to, label }) => <NavLink to={to}>{label}</NavLink>}</Each>
        </nav>
        <nav aria-label="Account and cart" className={styles.personal}>
          <SignInState />
          <CartLink />
        </nav>
      </div>
    </header>
  );
}

function NavLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  const { pathname } = useLocation();
  const current = useHydrated() && `${pathname}/`.startsWith(`${to}/`);
  return (
    <Link to={to} className={styles.link} aria-current={current ? 'page' : undefined}>
      {children}
    </Link>
  );
}

function SignInState(): ReactNode {
  const { status, signOut } = useSessionStore();
  const { pathname, search, hash } = useLocation();
  const hydrated = useHydrated();
  if (status === 'authenticated') {
    return (
      <>
        <NavLink to="/my">Account</NavLink>
        <button type="button" className={styles.link} onClick={() => void signOut()}>
          Sign out
        </button>
      </>
    );
  }
  const next = new URLSearchParams({ next: pathname + search });
  const query = !hydrated || pathname === '/' ? '' : pathname === '/sign-in' ? search : `?${next}`;
  return (
    <Link to={`/sign-in${query}${hydrated ? hash : ''}`} className={styles.link}>
      Sign in
    </Link>
  );
}

function CartLink(): ReactNode {
  const count = useCart((cart) => countUnits(cart.lines));
  return (
    <Link
      to="/cart"
      className={styles.cart}
      aria-label={`Cart, ${count} ${count === 1 ? 'item' : 'items'}`}
    >
      <svg
        viewBox="0 0 24 24"
        width="22"
        height="22"
        fill="none"
        stroke="currentColor"
        strokeWidth="1.8"
        strokeLinecap="round"
        strokeLinejoin="round"
        aria-hidden
      >
        <path d="M2.5 3.5h3l2.4 12h10.6l2-8.5H6.3" />
        <circle cx="9" cy="19.5" r="1.2" />
        <circle cx="17.5" cy="19.5" r="1.2" />
      </svg>
      {count > 0 && <span className={styles.count}>{count}</span>}
    </Link>
  );
}
