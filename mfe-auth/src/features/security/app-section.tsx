import { useHost } from '@aerodeck/module-kit';
import { readCode } from '@aerodeck/module-kit/readers';
import { Badge, Button } from '@aerodeck/module-kit/ui';
import { setUpTOTP, updateMFAPreference, verifyTOTPSetup } from 'aws-amplify/auth';
import { toDataURL } from 'qrcode';
import { useEffect, type ReactNode } from 'react';
import { currentCustomer } from '../../session/session';
import { issuer } from '../authenticator-app/issuer';
import { SecretKey } from '../authenticator-app/secret-key';
import { hourMs, keepStep, useKeptStep } from '../forms/keep-step';
import { phrases } from '../languages/phrases';
import type { AccountProps } from './account';
import { announceChange } from './announce-change';
import { Confirmation } from './confirmation';
import { CodeField, Form } from './form';
import { Outcome, Section } from './section';
import { useAction } from './use-action';

export function AppSection({ account: { usesApp, attributes }, reload }: AccountProps): ReactNode {
  const action = useAction();
  const host = useHost();
  const setUp = useKeptStep('app');
  useEffect(() => {
    if (usesApp) keepStep('app', undefined);
  }, [usesApp]);

  async function start(): Promise<void> {
    const owner = currentCustomer();
    await announceChange(host, { change: 'authenticator-on' });
    const details = await setUpTOTP();
    const link = details.getSetupUri(
      issuer(),
      attributes.email && encodeURIComponent(attributes.email),
    );
    const step = { secret: details.sharedSecret, qrCode: await toDataURL(link.href) };
    keepStep('app', step, { owner, forMs: hourMs });
  }

  async function turnOn(value: (name: string) => string): Promise<void> {
    await verifyTOTPSetup({ code: readCode(value('code')) });
    await updateMFAPreference({ totp: 'PREFERRED' });
    await reload();
  }

  async function turnOff(): Promise<void> {
    await announceChange(host, { change: 'authenticator-off' });
    await updateMFAPreference({ totp: 'DISABLED' });
    await reload();
  }

  return (
    <Section
      title="Authenticator app"
      description="Ask for a code from an app on your phone, as well as your password, when you sign in."
      badge={<Badge tone={usesApp ? 'success' : 'neutral'}>{usesApp ? 'On' : 'Off'}</Badge>}
    >
      {usesApp ? (
        <Confirmation
          label="Turn off"
          question="Turn the authenticator app off?"
          confirmLabel="Turn off"
          destructive
          onConfirm={turnOff}
        >
          <p>Signing in will no longer ask for a code from the app.</p>
        </Confirmation>
      ) : setUp ? (
        <Form
          action={action}
          submitLabel="Turn on"
          onSubmit={turnOn}
          otherButtons={
            <Button variant="link" onClick={() => keepStep('app', undefined)}>
              Cancel
            </Button>
          }
        >
          <p>{phrases.scanOrCopy[0]}</p>
          <SecretKey secret={setUp.secret} copyLabel="Copy" copiedLabel="Copied" />
          <img src={setUp.qrCode} alt="QR code" width={228} height={228} />
          <CodeField />
        </Form>
      ) : (
        <>
          <Outcome of={action} />
          <div>
            <Button variant="secondary" busy={action.busy} onClick={() => action.run(start)}>
              Set up
            </Button>
          </div>
        </>
      )}
    </Section>
  );
}
