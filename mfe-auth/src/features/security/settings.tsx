import { useHost } from '@aerodeck/module-kit';
import type { IdentitySettings } from '@aerodeck/module-kit/domain';
import { Button, Loading, Notice } from '@aerodeck/module-kit/ui';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { signOut } from '../../session/session';
import { loadAccount, type Account } from './account';
import { AppSection } from './app-section';
import { ContactSection } from './contact-section';
import { DeleteSection } from './delete-section';
import { DetailsSection } from './details-section';
import { DevicesSection } from './devices-section';
import { explainFailure, needsSignIn } from './explain-failure';
import { PasswordSection } from './password-section';
import styles from './security.module.css';
import { SignOutSection } from './sign-out-section';

export function Settings({ identity }: { identity: IdentitySettings }): ReactNode {
  const [{ account, error }, setState] = useState<{ account?: Account; error?: unknown }>({});
  const host = useHost();
  const reload = useCallback(
    () =>
      loadAccount(host).then(
        (loaded) => setState({ account: loaded }),
        (fault: unknown) => setState((state) => ({ ...state, error: fault })),
      ),
    [host],
  );
  useEffect(() => void reload(), [reload]);

  const [label, act] = needsSignIn(error) ? ['Sign in again', signOut] : ['Try again', reload];
  const retry = (
    <Button variant="secondary" size="small" onClick={act}>
      {label}
    </Button>
  );
  const notice = error !== undefined && (
    <Notice tone="danger" title="Your security settings could not be loaded." action={retry}>
      {explainFailure(error)}
    </Notice>
  );
  if (!account) return notice || <Loading />;

  const { attributes, isFederated, devices } = account;
  const asked = [...identity.loginMechanisms, ...identity.signUpAttributes];
  const hasPhone = 'phone_number' in attributes || asked.includes('phone_number');
  const shared = { account, reload };
  return (
    <div className={styles.stack}>
      {notice}
      <ContactSection {...shared} contact="email" />
      {hasPhone && <ContactSection {...shared} contact="phone_number" />}
      <DetailsSection {...shared} required={identity.signUpAttributes} />
      {!isFederated && (
        <>
          <PasswordSection policy={identity.passwordPolicy} />
          <AppSection {...shared} />
          {devices && <DevicesSection devices={devices} reload={reload} />}
        </>
      )}
      <SignOutSection />
      <DeleteSection account={account} />
    </div>
  );
}
