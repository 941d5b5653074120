import { Failure, useChange } from '@aerodeck/module-kit/data';
import { Button, Card, layout, TextField } from '@aerodeck/module-kit/ui';
import { useState, type FormEvent, type ReactNode } from 'react';
import type { Account } from '../accounts/use-accounts';

export function AccountName({ account }: { account: Account }): ReactNode {
  const [typed, setTyped] = useState<string>();
  const name = typed ?? (account.name === account.email ? '' : account.name);
  const save = useChange(
    (request) => request('PUT /api/account-name', { body: { name } }),
    () => setTyped(undefined),
  );
  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!save.isPending) save.mutate();
  }
  return (
    <Card>
      <form className={layout.stack} onSubmit={submit}>
        <TextField
          label="Account name"
          hint="Such as your school’s. Members see it in their invitation, and when they switch."
          autoComplete="organization"
          maxLength={100}
          value={name}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Failure error={save.error} />
        <div className={layout.actions}>
          <Button type="submit" variant="secondary" busy={save.isPending}>
            Save name
          </Button>
          <span role="status">{save.isSuccess && typed === undefined && 'Saved.'}</span>
        </div>
      </form>
    </Card>
  );
}
