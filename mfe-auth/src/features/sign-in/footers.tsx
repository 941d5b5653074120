import { useHost } from '@aerodeck/module-kit';
import { Button, useAuthenticator } from '@aws-amplify/ui-react';
import { use, useTransition, type ReactElement } from 'react';
import { messageOf } from '../../session/identity-errors';
import { setNotice } from '../../session/notice-store';
import { text } from '../languages/vocabulary';
import { FlowContext } from './flow';
import { confirmBeforeReset } from './reopen-sign-up';
import styles from './widget.module.css';

export function BackToSignIn(): ReactElement {
  const flow = use(FlowContext);
  const { toSignIn } = useAuthenticator(() => []);
  function goBack(): void {
    Object.assign(flow, { password: undefined, isOldSignUp: false });
    setNotice(undefined);
    toSignIn();
  }
  return (
    <Button variation="link" size="small" alignSelf="center" onClick={goBack}>
      {text('backToSignIn')}
    </Button>
  );
}

/** A pool that hides its users says that it sent an unconfirmed account a reset code, and does not. */
export function ResetFooter(): ReactElement {
  const flow = use(FlowContext);
  const { username, toSignIn } = useAuthenticator((context) => [context.username]);
  const [isSending, startSending] = useTransition();
  async function confirmFirst(): Promise<void> {
    try {
      await confirmBeforeReset(flow, username);
      toSignIn();
    } catch (error) {
      setNotice({ message: messageOf(error), signedOut: false });
    }
  }
  if (flow.confirmed === username) return <BackToSignIn />;
  return (
    <>
      <Button
        variation="link"
        size="small"
        alignSelf="center"
        textAlign="center"
        onClick={() => isSending || startSending(confirmFirst)}
      >
        {text('confirmFirst')}
      </Button>
      <BackToSignIn />
    </>
  );
}

export function LostPhone(): ReactElement {
  const { supportUrl } = useHost().settings;
  const { challengeName } = useAuthenticator((context) => [context.challengeName]);
  if (challengeName === 'EMAIL_OTP') return <></>;
  return (
    <a className={styles.aside} href={supportUrl} target="_blank" rel="noopener noreferrer">
      {text('lostPhone')}
    </a>
  );
}
