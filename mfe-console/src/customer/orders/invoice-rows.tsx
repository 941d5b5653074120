import type { IssuedInvoice } from '@aerodeck/module-kit/domain';
import { formatAmount, InvoiceBadge, invoiceName, isUnpaid } from '@aerodeck/module-kit/ui';
import { use, type ReactNode } from 'react';
import { ActionButton } from '../../actions/action-button';
import { ActionDialog } from '../../actions/action-dialog';
import { useStaff } from '../../frame/use-staff';
import { formatDay } from '../../history/format-time';
import { Actions, Detail, PartRow } from '../../lists/rows';
import { Tell } from '../outcome';

/** The invoices on terms that are not paid. A paid one is listed as its payment. */
export function InvoiceRows({ invoices }: { invoices: IssuedInvoice[] }): ReactNode {
  return invoices
    .filter(({ status }) => status !== 'paid')
    .map((invoice) => <InvoiceRow key={invoice.id} invoice={invoice} />);
}

function InvoiceRow({ invoice }: { invoice: IssuedInvoice }): ReactNode {
  const { status, to, purchaseOrder, keysReleasedAt, correctedAt, total, currency } = invoice;
  const mayAct = useStaff().role === 'owner' && isUnpaid(invoice);
  return (
    <PartRow>
      <th scope="row">
        {invoiceName(invoice)}
        <Detail>{[to?.company, to?.taxNumber, purchaseOrder].filter(Boolean).join(' · ')}</Detail>
      </th>
      <td>
        <InvoiceBadge status={status} />
        {keysReleasedAt && <Detail>Keys released {formatDay(keysReleasedAt)}</Detail>}
        {correctedAt && <Detail>Corrected {formatDay(correctedAt)}</Detail>}
      </td>
      <td data-label="Date">
        {formatDay(invoice.issuedAt)}
        {isUnpaid(invoice) && <Detail>due {formatDay(invoice.dueAt)}</Detail>}
      </td>
      <td data-label="Amount">
        {isUnpaid(invoice) && `${formatAmount(total, currency)} with VAT`}
      </td>
      <Actions>
        {mayAct && !keysReleasedAt && invoice.reason !== 'renewal' && <Release invoice={invoice} />}
        {mayAct && <Cancel invoice={invoice} />}
      </Actions>
    </PartRow>
  );
}

function Release({ invoice }: { invoice: IssuedInvoice }): ReactNode {
  const tell = use(Tell);
  const params = { id: invoice.id };
  return (
    <ActionButton label="Release keys" about={invoiceName(invoice)}>
      {(close) => (
        <ActionDialog
          title="Release the keys before payment"
          confirm="Release keys"
          act={(request, reason) =>
            request('POST /api/admin/invoices/{id}/release', { params, body: { reason } })
          }
          onDone={() => tell('The keys are released, and their mail is on its way.')}
          onClose={close}
        >
          <p>
            The customer gets now what {formatAmount(invoice.total, invoice.currency)} will pay for.
            The keys go on working if the invoice becomes overdue, until you cancel it. The customer
            can no longer cancel it.
          </p>
        </ActionDialog>
      )}
    </ActionButton>
  );
}

const consequences = {
  purchase: 'The order and its subscription are cancelled.',
  renewal: 'The subscription ends at once, and its licences keep only the time that was paid for.',
  change: 'The subscription goes on without the new seats.',
};

function Cancel({ invoice }: { invoice: IssuedInvoice }): ReactNode {
  const tell = use(Tell);
  const [params, keysReleased] = [{ id: invoice.id }, invoice.keysReleasedAt !== null];
  return (
    <ActionButton label="Cancel" about={invoiceName(invoice)}>
      {(close) => (
        <ActionDialog
          title="Cancel the invoice"
          confirm="Cancel invoice"
          variant="danger"
          act={(request, reason) =>
            request('POST /api/admin/invoices/{id}/cancel', {
              params,
              body: { reason, keysReleased },
            })
          }
          onDone={() => tell('The invoice is cancelled.')}
          onClose={close}
        >
          <p>
            {formatAmount(invoice.total, invoice.currency)} is no longer owed.{' '}
            {consequences[invoice.reason]}
            {keysReleased && ' What was released for it stops working.'} The customer is told by
            mail. This cannot be undone.
          </p>
        </ActionDialog>
      )}
    </ActionButton>
  );
}
