import { useEntryState, useHost, type Slots } from '@aerodeck/module-kit';
import { useSessionStore } from '@aerodeck/module-kit/session';
import { Loading, Notice } from '@aerodeck/module-kit/ui';
import { Authenticator } from '@aws-amplify/ui-react';
import '@aws-amplify/ui-react/styles.css';
import { useEffect, useRef, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { federatedProviders } from '../../session/configure-amplify';
import { rememberPath } from '../../session/federated-return';
import { useNoticeStore } from '../../session/notice-store';
import { isProviderReturn } from '../../session/provider-flow';
import { LanguagePicker } from '../languages/language-picker';
import { loadFirstLanguage, pickLanguage, useLanguageStore } from '../languages/language-store';
import { directionOf } from '../languages/languages';
import { errorText, text } from '../languages/vocabulary';
import { Screens } from './screens';
import styles from './widget.module.css';

const cognitoMinLength = 8;

/** The frame around the screens: theme, language, and why the customer must sign in. */
export function Widget(props: Slots['sign-in']): ReactNode {
  const { settings } = useHost();
  const { identity } = settings;
  const status = useSessionStore((session) => session.status);
  const { notice } = useNoticeStore();
  const { language, failed } = useLanguageStore();
  const minLength = identity?.passwordPolicy.minLength ?? cognitoMinLength;
  useEffect(() => void loadFirstLanguage(minLength), [minLength]);

  const { pathname, search, hash } = useLocation();
  // A link can name the address without putting it in a URL.
  const [{ signInAs }] = useEntryState();
  useEffect(() => {
    if (!isProviderReturn({ pathname, search })) rememberPath(pathname + search + hash);
  }, [pathname, search, hash]);

  // The button that led to a word of success may have been far down the page.
  const ref = useRef<HTMLDivElement>(null);
  const isReady = !!language && status !== 'configuring';
  useEffect(() => {
    if (notice?.isSuccess) ref.current?.firstElementChild?.scrollIntoView({ block: 'center' });
  }, [notice, isReady]);

  if (!isReady) return <Loading />;
  return (
    <div
      ref={ref}
      data-aerodeck-sign-in
      part="sign-in"
      lang={language}
      dir={directionOf(language)}
      className={styles.widget}
    >
      {notice && (
        <Notice
          tone={notice.isSuccess ? 'success' : 'warning'}
          title={notice.signedOut && text('signedOut')}
        >
          {errorText(notice.message)}
        </Notice>
      )}
      {identity && status !== 'unavailable' ? (
        <Authenticator.Provider>
          <Screens
            {...props}
            email={props.email ?? (typeof signInAs === 'string' ? signInAs : undefined)}
            identity={identity}
            providers={federatedProviders(settings)}
            language={language}
          />
        </Authenticator.Provider>
      ) : (
        <Notice tone="danger">{text('configuration')}</Notice>
      )}
      <LanguagePicker
        language={language}
        onPick={(picked) => void pickLanguage(picked, minLength)}
      />
      {failed && <Notice tone="warning">{text('network')}</Notice>}
    </div>
  );
}
