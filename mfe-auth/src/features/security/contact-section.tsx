import { useHost } from '@aerodeck/module-kit';
import { Badge, Button, Notice, TextField } from '@aerodeck/module-kit/ui';
import {
  confirmUserAttribute,
  sendUserAttributeVerificationCode,
  updateUserAttribute,
} from 'aws-amplify/auth';
import { useEffect, type ReactNode } from 'react';
import { currentCustomer } from '../../session/session';
import { dayMs, keepStep, useKeptStep } from '../forms/keep-step';
import type { AccountProps } from './account';
import { announceChange } from './announce-change';
import { CodeForm } from './code-form';
import { contacts } from './contacts';
import { Refusal } from './explain-failure';
import { Form } from './form';
import { Outcome, Section } from './section';
import styles from './security.module.css';
import { useAction } from './use-action';
import { confirmShopCode, sendShopCode, showNewToken } from './verify-email';

export function ContactSection(
  props: AccountProps & { contact: keyof typeof contacts },
): ReactNode {
  const { account, reload, contact: key } = props;
  const { title, noun, description, input, normalise, show } = contacts[key];
  const current = account.attributes[key];
  const isVerified = account.attributes[`${key}_verified`] === 'true';
  const isCurrent = (address = ''): boolean => !!current && show(address) === show(current);
  const step = useKeptStep(key);
  /** The address that a code has gone to, unless the account has since taken a third. */
  const awaited = step && (step.from === current || isCurrent(step.to)) ? step.to : undefined;
  // The pool says so, since the code may have been entered in another tab, or its answer lost.
  const isDone = isVerified && isCurrent(awaited);
  const usesShopCode = key === 'email' && account.isFederated;
  const action = useAction();
  const host = useHost();

  useEffect(() => {
    if (!isDone || !awaited) return;
    if (key === 'email') void showNewToken(host);
    keepStep(key, { from: awaited, to: awaited }, { owner: currentCustomer() });
  }, [isDone, awaited, key, host]);

  async function sendCode(address: string): Promise<void> {
    const owner = currentCustomer();
    if (!isCurrent(address)) {
      const change = key === 'email' ? ({ change: 'address', email: address } as const) : undefined;
      if (address !== awaited) await announceChange(host, change ?? { change: 'phone-number' });
      await updateUserAttribute({ userAttribute: { attributeKey: key, value: address } });
    } else if (isVerified) {
      throw new Refusal(`That is your ${noun} already.`);
    } else if (usesShopCode) {
      await sendShopCode(host);
    } else {
      await sendUserAttributeVerificationCode({ userAttributeKey: key });
    }
    keepStep(key, { from: current, to: address }, { owner, forMs: dayMs });
    await reload();
  }

  async function verify(confirmationCode: string): Promise<void> {
    try {
      if (usesShopCode) await confirmShopCode(host, confirmationCode);
      else await confirmUserAttribute({ userAttributeKey: key, confirmationCode });
      if (key === 'email') await showNewToken(host);
    } finally {
      await reload();
    }
  }

  return (
    <Section title={title} description={description}>
      {current && (
        <p className={styles.row}>
          <strong translate="no" className={styles.address}>
            {show(current)}
          </strong>
          <Badge tone={isVerified ? 'success' : 'warning'}>
            {isVerified ? 'Verified' : 'Not verified'}
          </Badge>
          {!isVerified && !awaited && (
            <Button variant="link" onClick={() => action.run(() => sendCode(current))}>
              Verify now
            </Button>
          )}
        </p>
      )}
      {isDone && (
        <Notice tone="success">
          Your {noun} is now{' '}
          <span translate="no" className={styles.address}>
            {show(current ?? '')}
          </span>
          .
        </Notice>
      )}
      {awaited && !isDone ? (
        <CodeForm
          sentTo={show(awaited)}
          onVerify={verify}
          onResend={() => sendCode(awaited)}
          onCancel={() => keepStep(key, undefined)}
        />
      ) : account.isFederated ? (
        <>
          <p className={styles.muted}>It comes from the provider that you sign in with.</p>
          <Outcome of={action} />
        </>
      ) : (
        <Form
          action={action}
          submitLabel="Send code"
          onSubmit={(value) => sendCode(normalise(value(key)))}
        >
          <TextField label={`New ${noun}`} name={key} required {...input} />
        </Form>
      )}
    </Section>
  );
}
