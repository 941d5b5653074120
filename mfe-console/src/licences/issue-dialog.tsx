import { limits, readWholeNumber } from '@aerodeck/module-kit/domain';
import { addressAdvice, addressInput, readAddress } from '@aerodeck/module-kit/readers';
import { count, TextField } from '@aerodeck/module-kit/ui';
import { useRef, useState, type ReactNode } from 'react';
import { ActionDialog } from '../actions/action-dialog';
import { issueOnce } from './issue-once';
import { IssuedLicences } from './issued-licences';
import { ProductFields, type ProductChoice } from './product-fields';
import { readTerm, TermFields, type TypedTerm } from './term-fields';

export function IssueDialog({ onClose }: { onClose(): void }): ReactNode {
  const [typedEmail, setEmail] = useState('');
  const [choice, setChoice] = useState<ProductChoice>({ addOns: [] });
  const [typedQuantity, setQuantity] = useState('1');
  const [typedTerm, setTerm] = useState<TypedTerm>({ kind: 'period', text: '' });
  const [isChecked, setChecked] = useState(false);
  const emailField = useRef<HTMLInputElement>(null);

  const email = readAddress(typedEmail) ?? '';
  const product = choice.product?.key ?? '';
  const quantity = readWholeNumber(typedQuantity) ?? 0;
  const quantityHolds = quantity >= 1 && quantity <= limits.quantity;
  const term = readTerm(typedTerm);

  function check(): boolean {
    setChecked(true);
    if (!email) emailField.current?.focus();
    return Boolean(email && product && quantityHolds && term);
  }

  return (
    <ActionDialog
      title="Issue licences"
      confirm={`Issue ${quantityHolds ? count(quantity, 'licence') : 'licences'}`}
      check={check}
      fields={
        <>
          <TextField
            ref={emailField}
            {...addressInput}
            label="E-mail address"
            autoComplete="off"
            required
            error={isChecked && !email && addressAdvice}
            value={typedEmail}
            onChange={({ target }) => setEmail(target.value)}
          />
          <ProductFields {...choice} isMissing={isChecked && !product} onChange={setChoice} />
          <TextField
            label="Quantity"
            inputMode="numeric"
            autoComplete="off"
            required
            error={
              isChecked &&
              !quantityHolds &&
              `Give a whole number from 1 to ${limits.quantity.toLocaleString('en')}.`
            }
            value={typedQuantity}
            onChange={({ target }) => setQuantity(target.value)}
          />
          <TermFields
            legend="Paid for"
            term={typedTerm}
            isFaulty={isChecked && !term}
            onChange={setTerm}
          />
        </>
      }
      act={(request, reason) =>
        issueOnce(request, { email, product, quantity, addOns: choice.addOns, ...term, reason })
      }
      result={(issued) => <IssuedLicences {...issued} />}
      onClose={onClose}
    >
      <p>
        The keys are mailed at once. Nothing is charged, and nothing renews. When the time is up a
        trainer stops, and a Suite goes on working without updates.
      </p>
    </ActionDialog>
  );
}
