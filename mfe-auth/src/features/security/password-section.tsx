import type { PasswordPolicy } from '@aerodeck/module-kit/domain';
import { TextField } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { phrases } from '../languages/phrases';
import { changePassword } from './change-password';
import { Form } from './form';
import { passwordFaults } from './password-faults';
import { Section } from './section';
import { useAction } from './use-action';

export function PasswordSection({ policy }: { policy: PasswordPolicy }): ReactNode {
  const action = useAction();
  const [faults, setFaults] = useState<{ password?: string; confirmation?: string }>({});

  async function change(
    value: (name: string) => string,
    form: HTMLFormElement,
  ): Promise<string | void> {
    const newPassword = value('password');
    const password = passwordFaults(newPassword, policy).join('. ');
    const confirmation = value('confirmation') === newPassword ? '' : phrases.mustMatch[0];
    setFaults({ password, confirmation });
    if (password || confirmation) return;
    await changePassword(value('current'), newPassword);
    form.reset();
    return 'Your password is changed.';
  }

  const field = { type: 'password', required: true, maxLength: 256, autoComplete: 'new-password' };
  return (
    <Section
      title="Password"
      description="Changing it leaves your other browsers signed in. You can sign them out below."
    >
      <Form action={action} submitLabel="Change password" onSubmit={change}>
        <TextField
          {...field}
          label="Current password"
          name="current"
          autoComplete="current-password"
        />
        <TextField
          {...field}
          label="New password"
          name="password"
          hint={`At least ${policy.minLength} characters.`}
          error={faults.password}
        />
        <TextField
          {...field}
          label="Confirm new password"
          name="confirmation"
          error={faults.confirmation}
        />
      </Form>
    </Section>
  );
}
