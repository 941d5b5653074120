import { brand } from '@aerodeck/shared-domain';
import { countUnits, useCart } from '@aerodeck/shared-domain/cart';
import { useHydrated, type ShopLink } from '@aerodeck/shared-domain/contract';
import { useSessionStore } from '@aerodeck/shared-domain/session';
import { Link } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { suitePath } from '../suite-path';
import styles from './header.module.css';
import { Logo } from './logo';

export function Header({ links }: { links: ShopLink[] }): ReactNode {
  return (
    <header className={styles.header}>
      <div className={styles.bar}>
        <Link to="/" className={styles.brand}>
          <Logo />
          {brand.name}
        </Link>
        <nav aria-label="Shop" className={styles.shop}>
          <NavLink to={suitePath}>Suite</NavLink>
          <NavLink to="/buy-fms-trainer">FMS Trainer</NavLink>
          <NavLink to="/extending-support-subscriptions">Support</NavLink>
          <NavLink to="/about">About</NavLink>
          {links.map(({ to, label }, index) => (
            <NavLink key={index} to={to}>
              {label}
            </NavLink>
          ))}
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
