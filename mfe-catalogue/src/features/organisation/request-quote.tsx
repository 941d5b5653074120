import { useHost } from '@aerodeck/module-kit';
import {
  codeTotal,
  grandTotal,
  needsOwner,
  noteCodeRefusal,
  orderLines,
  randomId,
  signedAs,
  type CartCode,
  type HandOff,
} from '@aerodeck/module-kit/checkout';
import {
  addressAdvice,
  addressInput,
  displayAddress,
  readAddress,
  sameAddress,
} from '@aerodeck/module-kit/readers';
import { request } from '@aerodeck/module-kit/request';
import { useSessionStore } from '@aerodeck/module-kit/session';
import { Button, Card, Field, layout, Notice, TextArea, TextField } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { CodeControl } from '../code/code-control';
import type { Buyer } from '../pay/use-buyer';
import { Amount, Amounts, Rule, SmallPrint } from '../summary/amounts';
import { CodeAmount } from '../summary/code-amount';
import { LineAmounts } from '../summary/line-amounts';
import { SummaryLayout } from '../summary/summary-layout';
import styles from './organisation.module.css';
import { BackToCard } from './other-ways';
import { useForm } from './use-form';

/** The API takes six lines, so any more join the last. */
function addressLines(text: string): string[] {
  const lines = text.split('\n').filter((line) => line.trim());
  return [...lines.slice(0, 5), lines.slice(5).join(', ')];
}

interface RequestQuoteProps {
  code: CartCode;
  handOff?: HandOff;
  buyer: Buyer | undefined;
}

export function RequestQuote({ code, handOff, buyer }: RequestQuoteProps): ReactNode {
  const { payments, referral, answer } = code;
  const host = useHost();
  const isVerified = useSessionStore(({ emailVerified }) => emailVerified);
  const [key] = useState(randomId);
  const [lines, total] = [orderLines(payments), grandTotal(payments)];
  const owner = displayAddress(buyer?.email ?? '');
  const suggested = handOff?.email && !needsOwner(lines) ? displayAddress(handOff.email) : owner;
  const terms = {
    partner: referral.partner,
    code: codeTotal(payments) > 0 ? answer?.code : undefined,
  };
  const { field, props, busy, refusal } = useForm(
    { company: '', address: '', taxNumber: '', reference: '', email: suggested },
    ({ company, email }) => ({
      company: !company && 'Enter the name that the quote should have.',
      email: !(owner && email === owner) && !readAddress(email) && addressAdvice,
    }),
    async ({ address, ...values }) => {
      const isOwn = buyer && isVerified && sameAddress(values.email, buyer.email);
      const signed = isOwn ? await signedAs(buyer.accountId) : undefined;
      const { id } = await request(host, 'POST /api/quotations', {
        body: { ...values, address: addressLines(address), lines, total, ...terms },
        token: signed?.token,
        headers: { ...signed?.headers, 'idempotency-key': key },
      }).catch((error: unknown) => {
        if (answer) noteCodeRefusal(answer, error);
        throw error;
      });
      host.navigate(`/pay?quote=${id}`, { replace: true });
    },
  );
  const { error, ...address } = field('address');

  const summary = (
    <>
      <h2>Your quote</h2>
      <Amounts>
        <LineAmounts lines={payments.flatMap(({ quote }) => quote.lines)} />
        <CodeAmount of={payments.map(({ quote }) => quote)} />
      </Amounts>
      <Rule />
      <Amounts>
        <Amount total label="Total" detail="excluding VAT" cents={total} />
      </Amounts>
      <SmallPrint>
        These prices hold for 30 days. You get a PDF, and a link that anyone can pay. A quote
        commits you to nothing.
      </SmallPrint>
      <CodeControl {...{ code, handOff }} locked={busy} />
    </>
  );
  return (
    <SummaryLayout summaryFirst summary={summary}>
      <Card>
        <form {...props} aria-label="Quote details" className={layout.stack}>
          <TextField
            label="Organisation"
            autoComplete="organization"
            required
            maxLength={200}
            {...field('company')}
          />
          <Field label="Postal address (optional)">
            <TextArea rows={3} maxLength={200} autoComplete="street-address" {...address} />
          </Field>
          <div className={styles.pair}>
            <TextField label="VAT number (optional)" maxLength={30} {...field('taxNumber')} />
            <TextField label="Your reference (optional)" maxLength={100} {...field('reference')} />
          </div>
          <TextField
            label="E-mail address"
            hint="The licences will belong to this address, whoever pays."
            autoComplete="email"
            required
            readOnly={needsOwner(lines)}
            {...addressInput}
            {...field('email')}
          />
          {refusal && (
            <Notice tone="danger" title="The quote could not be made">
              {refusal}
            </Notice>
          )}
          <Button type="submit" size="large" busy={busy}>
            Create the quote
          </Button>
        </form>
      </Card>
      <BackToCard />
    </SummaryLayout>
  );
}
