import { useHost, usePageTitle } from '@aerodeck/module-kit';
import type { Quotation } from '@aerodeck/module-kit/domain';
import {
  Button,
  ButtonLink,
  Card,
  CopyButton,
  EmptyState,
  ExternalLink,
  Facts,
  formatDate,
  layout,
  Loading,
  Notice,
  Page,
} from '@aerodeck/module-kit/ui';
import { useRef, useState, type ReactNode } from 'react';
import { LegalLinks } from '../pay/legal-links';
import styles from './organisation.module.css';
import { QuotePart } from './quote-part';
import { useQuotation } from './use-quotation';

/** What a quote's link opens, for whoever asked for it and for whoever pays it. */
export function QuotePage({ id }: { id: string }): ReactNode {
  const [paid, setPaid] = useState<number>();
  const { quotation, error, reload } = useQuotation(id, paid);
  const title = quotation ? `Quote ${quotation.number}` : 'Quote';
  usePageTitle(title);
  return (
    <Page width="narrow" title={title}>
      {quotation === null && (
        <EmptyState
          title="This quote was not found"
          action={<ButtonLink to="/">Go to the shop</ButtonLink>}
        >
          Its link may have been cut short. Open it from the PDF, or ask whoever sent it.
        </EmptyState>
      )}
      {quotation === undefined && !error && <Loading />}
      {quotation === undefined && error && (
        <Notice tone="danger" action={<Button onClick={reload}>Try again</Button>}>
          {error}
        </Notice>
      )}
      {quotation && (
        <>
          <Heading quotation={quotation} />
          {quotation.parts.map((part, index) => (
            <QuotePart
              key={index}
              {...{ quotation, part, index }}
              isAwaited={paid === index}
              onPaid={() => setPaid(index)}
              onRefused={reload}
            />
          ))}
          <LegalLinks />
        </>
      )}
    </Page>
  );
}

// As on the document, which has no reader's time zone.
const lastDay = new Intl.DateTimeFormat(undefined, { dateStyle: 'long', timeZone: 'UTC' });

function Heading({ quotation }: { quotation: Quotation }): ReactNode {
  const { id, url, company, address, taxNumber, reference, email, createdAt } = quotation;
  const link = useRef<HTMLParagraphElement>(null);
  const pdf = `${useHost().apiUrl}/api/quotations/${id}/pdf`;
  return (
    <Card as="section" aria-label="About this quote">
      <div className={styles.addressee} translate="no">
        <h2>{company}</h2>
        <p>{address.join(', ')}</p>
      </div>
      <Facts
        facts={{
          Date: formatDate(createdAt),
          'Valid until': lastDay.format(Date.parse(quotation.expiresAt) - 1),
          'VAT number': taxNumber,
          'Your reference': reference,
          'Licences belong to': email,
        }}
      />
      <div className={layout.tight}>
        <p className={layout.note}>Whoever has this link can pay. They never see a key.</p>
        <p ref={link} className={layout.key} translate="no">
          {url}
        </p>
      </div>
      <div className={layout.actions}>
        <CopyButton text={url} source={link}>
          Copy link
        </CopyButton>
        <ExternalLink href={pdf}>Download PDF</ExternalLink>
      </div>
    </Card>
  );
}
