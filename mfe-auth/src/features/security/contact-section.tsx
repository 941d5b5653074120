import { useHost } from '@aerodeck/module-kit';
import {
  addressInput,
  asciiDigits,
  displayAddress,
  readCode,
  readKnownAddress,
} from '@aerodeck/module-kit/readers';
import { Badge, Button, TextField } from '@aerodeck/module-kit/ui';
import {
  confirmUserAttribute,
  sendUserAttributeVerificationCode,
  updateUserAttribute,
} from 'aws-amplify/auth';
import { useState, type ReactNode } from 'react';
import type { AccountProps } from './account';
import { confirmEmail } from './confirm-email';
import { Refusal } from './explain-failure';
import { CodeField, Form } from './form';
import { Outcome, Section } from './section';
import styles from './security.module.css';
import { useAction } from './use-action';

const contacts = {
  email: {
    title: 'E-mail address',
    noun: 'e-mail address',
    description:
      'Your licences belong to this address. A new one takes effect once you have verified it, and your licences, orders and subscriptions move with it.',
    input: { ...addressInput, autoComplete: 'email' },
    normalise: readKnownAddress,
    show: displayAddress,
  },
  phone_number: {
    title: 'Phone number',
    noun: 'phone number',
    description: 'Codes can be texted to this number once you have verified it.',
    input: { type: 'tel', autoComplete: 'tel', placeholder: '+12345678900' },
    normalise: (given: string) => asciiDigits(given.normalize('NFKC')).replace(/[^a-z\d+]/gi, ''),
    show: (number: string) => number,
  },
};

export function ContactSection(
  props: AccountProps & { contact: keyof typeof contacts },
): ReactNode {
  const { account, reload, contact: key } = props;
  const { title, noun, description, input, normalise, show } = contacts[key];
  const current = account.attributes[key];
  const isVerified = account.attributes[`${key}_verified`] === 'true';
  /** The address that a code has gone to. */
  const [awaited, setAwaited] = useState<string>();
  const action = useAction();
  const host = useHost();

  async function sendCode(address: string): Promise<void> {
    if (!current || show(address) !== show(current)) {
      await updateUserAttribute({ userAttribute: { attributeKey: key, value: address } });
    } else if (isVerified) {
      throw new Refusal(`That is your ${noun} already.`);
    } else {
      await sendUserAttributeVerificationCode({ userAttributeKey: key });
    }
    setAwaited(address);
    await reload();
  }

  async function verify(value: (name: string) => string): Promise<string> {
    const confirmationCode = readCode(value('code'));
    if (key === 'email') await confirmEmail(host, confirmationCode);
    else await confirmUserAttribute({ userAttributeKey: key, confirmationCode });
    setAwaited(undefined);
    await reload();
    return `Your ${noun} is now ${show(awaited ?? '')}.`;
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
      {awaited ? (
        <Form
          key="code"
          action={action}
          submitLabel="Verify"
          onSubmit={verify}
          otherButtons={
            <>
              <Button
                variant="link"
                onClick={() =>
                  action.run(() => sendCode(awaited).then(() => 'We sent a new code.'))
                }
              >
                Send a new code
              </Button>
              <Button variant="link" onClick={() => setAwaited(undefined)}>
                Cancel
              </Button>
            </>
          }
        >
          <p>We sent a code to {show(awaited)}. It may take a minute to arrive.</p>
          <CodeField />
        </Form>
      ) : account.isFederated ? (
        <>
          <p className={styles.muted}>It comes from the provider that you sign in with.</p>
          <Outcome of={action} />
        </>
      ) : (
        <Form
          key="address"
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
