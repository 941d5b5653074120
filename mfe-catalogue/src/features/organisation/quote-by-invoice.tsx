import { useHost } from '@aerodeck/module-kit';
import { chooseAccount } from '@aerodeck/module-kit/account';
import { orderPath, recordInvoiced, signedAs } from '@aerodeck/module-kit/checkout';
import type { InvoiceRequest, Quotation } from '@aerodeck/module-kit/domain';
import { sameAddress } from '@aerodeck/module-kit/readers';
import { request } from '@aerodeck/module-kit/request';
import { Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { useBuyer, type Buyer } from '../pay/use-buyer';
import { InvoiceCheckout } from './invoice-checkout';

export function QuoteByInvoice({
  quotation,
  index,
}: {
  quotation: Quotation;
  index: number;
}): ReactNode {
  const { id, email, company, taxNumber, parts } = quotation;
  const host = useHost();
  const { buyer: signedIn, all } = useBuyer({ wantsAll: true });
  const buyer = all.find((one) => sameAddress(one.email, email));

  async function order(invoice: InvoiceRequest, { accountId }: Buyer): Promise<void> {
    const { token = '', ...placed } = await request(host, 'POST /api/quotations/{id}/orders', {
      params: { id },
      body: { part: index, invoice },
      ...(await signedAs(accountId)),
    });
    chooseAccount(accountId);
    recordInvoiced({ ...placed, token }, email, parts[index]?.lines ?? []);
    host.navigate(orderPath({ ...placed, token }), { replace: true });
  }

  if (signedIn && !buyer) {
    return (
      <Notice tone="warning" title="This quote is for another account">
        Only <span translate="no">{email}</span>, or an admin of that account, can have it invoiced.
        You can pay it by card.
      </Notice>
    );
  }
  return (
    <InvoiceCheckout
      buyer={buyer}
      renews={Boolean(parts[index]?.renewal)}
      suggested={{ company, ...(taxNumber && { taxNumber }) }}
      onOrder={order}
    />
  );
}
