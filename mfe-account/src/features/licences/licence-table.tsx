import type { Licence } from '@aerodeck/module-kit/domain';
import { displayAddress } from '@aerodeck/module-kit/readers';
import { Button, formatLastDay, layout, Table, VisuallyHidden } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { describePayment } from './describe-state';
import { LicenceBadge } from './licence-badge';
import { LicenceDetails } from './licence-details';
import styles from './tables.module.css';

export function LicenceTable({
  licences,
  busy,
}: {
  licences: Licence[];
  busy: boolean;
}): ReactNode {
  return (
    <Table aria-label="Licences" aria-busy={busy} className={styles.licences}>
      <thead>
        <tr>
          <th scope="col">Licence</th>
          <th scope="col">Status</th>
          <th scope="col">Last day</th>
          <th scope="col">Next payment, excluding VAT</th>
          <th scope="col">
            <VisuallyHidden>Details</VisuallyHidden>
          </th>
        </tr>
      </thead>
      {licences.map((licence) => (
        <LicenceRow key={licence.id} licence={licence} />
      ))}
    </Table>
  );
}

function LicenceRow({ licence }: { licence: Licence }): ReactNode {
  const { key, title, kind, holder, status, state } = licence;
  const [open, setOpen] = useState(false);
  const lastDay = formatLastDay(state.endsAt);
  return (
    <tbody>
      <tr>
        <th scope="row">
          <div part="licence-key">
            <code translate="no" className={layout.key}>
              {key}
            </code>
          </div>
          <p className={layout.note}>
            {title}
            {holder && <span translate="no"> · {holder.name ?? displayAddress(holder.email)}</span>}
          </p>
        </th>
        <td>
          <LicenceBadge status={status} state={state} />
        </td>
        <td data-label="Last day">
          {status === 'revoked' ? 'None' : lastDay}
          {status !== 'revoked' && kind === 'suite' && <p className={layout.note}>of support</p>}
        </td>
        <td data-label="Next payment">{describePayment(licence)}</td>
        <td>
          <Button
            variant="secondary"
            size="small"
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            Details<VisuallyHidden> of {key}</VisuallyHidden>
          </Button>
        </td>
      </tr>
      {open && (
        <tr className={styles.details}>
          <td colSpan={5}>
            <div className={layout.stack}>
              <LicenceDetails licence={licence} />
            </div>
          </td>
        </tr>
      )}
    </tbody>
  );
}
