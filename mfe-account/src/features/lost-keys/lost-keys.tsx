import { useHost, useHydrated, usePageTitle } from '@aerodeck/module-kit';
import { Failure } from '@aerodeck/module-kit/data';
import {
  addressAdvice,
  addressInput,
  displayAddress,
  readKnownAddress,
} from '@aerodeck/module-kit/readers';
import { request } from '@aerodeck/module-kit/request';
import {
  Button,
  ExternalLink,
  layout,
  Link,
  Notice,
  Page,
  TextField,
} from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';

type Outcome = { invalid?: true; sending?: true; askedFor?: string; error?: Error };

/** Needs no sign-in, so it also works while sign-in is down. */
export function LostKeys(): ReactNode {
  const title = 'Get your keys by e-mail';
  usePageTitle(title);
  const host = useHost();
  const [{ invalid, sending, askedFor, error = null }, setOutcome] = useState<Outcome>({});

  function ask(typed: string): void {
    // An imported address need not pass the rule for new ones.
    const email = readKnownAddress(typed);
    if (!/.@./.test(email)) return setOutcome({ invalid: true });
    setOutcome({ sending: true });
    request(host, 'POST /api/key-requests', { body: { email } }).then(
      () => setOutcome({ askedFor: email }),
      (error: Error) => setOutcome({ error }),
    );
  }

  return (
    <Page
      width="narrow"
      title={title}
      lead="We send your licence keys to the address that they belong to. You need no account."
    >
      <form
        noValidate
        className={layout.stack}
        onSubmit={(event) => {
          event.preventDefault();
          if (!sending) ask(String(new FormData(event.currentTarget).get('email')));
        }}
      >
        <TextField
          label="E-mail address"
          hint="The one that you bought with, or at which you were given a seat."
          {...addressInput}
          name="email"
          autoComplete="email"
          required
          error={invalid && addressAdvice}
        />
        <div>
          <Button type="submit" busy={sending} disabled={!useHydrated()}>
            Send my keys
          </Button>
        </div>
        <Failure error={error} />
        {askedFor && (
          <Notice tone="success" title="Look in your inbox">
            If <span translate="no">{displayAddress(askedFor)}</span> has any keys, they are on
            their way. We send them once in ten minutes, and three times a day at most. If nothing
            comes, look in your spam folder, try another address, or{' '}
            <ExternalLink href={host.settings.supportUrl}>contact support</ExternalLink>.
          </Notice>
        )}
        <p className={layout.note}>
          To manage your devices and subscriptions too, <Link to="/licenses">sign in</Link>.
        </p>
      </form>
    </Page>
  );
}
