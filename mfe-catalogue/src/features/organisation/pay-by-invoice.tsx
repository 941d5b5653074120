import { useHost } from '@aerodeck/module-kit';
import {
  discountCart,
  noteCodeRefusal,
  orderedDiscount,
  orderLines,
  orderPath,
  placeOrder,
  priceCart,
  type CartCode,
  type HandOff,
} from '@aerodeck/module-kit/checkout';
import type { InvoiceRequest } from '@aerodeck/module-kit/domain';
import { ApiError } from '@aerodeck/module-kit/request';
import { Card, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import { CodeControl } from '../code/code-control';
import { LegalLinks } from '../pay/legal-links';
import type { Buyer } from '../pay/use-buyer';
import { Amount, Amounts, Rule, SmallPrint } from '../summary/amounts';
import { CodeAmount } from '../summary/code-amount';
import { LineAmounts } from '../summary/line-amounts';
import { SummaryLayout } from '../summary/summary-layout';
import { InvoiceCheckout } from './invoice-checkout';
import { BackToCard, isMonthly } from './other-ways';

interface PayByInvoiceProps {
  code: CartCode;
  handOff?: HandOff;
  buyer: Buyer | undefined;
  /** All the accounts that they may buy for. */
  all: Buyer[];
  onCommit(committed: boolean): void;
}

/** Invoices the annual and one-time lines. Monthly ones are left for a card. */
export function PayByInvoice(props: PayByInvoiceProps): ReactNode {
  const { code, handOff, buyer, all, onCommit } = props;
  const { payments, referral, answer } = code;
  const host = useHost();
  const entries = payments.flatMap((payment) => payment.entries);
  const rest = entries.filter(isMonthly).map(({ line: { id, ...line } }) => line);
  const invoiced = entries.filter((entry) => !isMonthly(entry)).map(({ line }) => line);
  const listed = host.catalogue ? priceCart(host.catalogue, invoiced).payments : [];
  // The invoice is the first payment, wherever its lines are in the cart.
  const [payment] = discountCart(listed, answer?.terms);
  if (!payment) {
    return (
      <>
        <Notice title="Monthly items are paid by card">
          Choose the annual plan to pay by invoice.
        </Notice>
        <BackToCard />
      </>
    );
  }
  const { lines, total, renewal } = payment.quote;
  const discount = orderedDiscount(payment, answer?.firstOrder);
  const ordered = { lines: orderLines([payment]), rest, handOff, referral, discount };

  async function order(invoice: InvoiceRequest, { email, accountId }: Buyer): Promise<void> {
    const wanted = { email, accountId, ...ordered };
    onCommit(true);
    try {
      const { outcome, purchase } = await placeOrder(host, wanted, { invoice, total });
      if (outcome !== 'unknown') return host.navigate(orderPath(purchase.order), { replace: true });
      throw new ApiError(0, 'We could not check whether your earlier order was paid. Try again.');
    } catch (error) {
      if (discount) noteCodeRefusal(discount, error);
      onCommit(false);
      throw error;
    }
  }

  const summary = (
    <>
      <h2>Your order</h2>
      <Amounts>
        <LineAmounts lines={lines} />
        <CodeAmount of={[payment.quote]} />
      </Amounts>
      <Rule />
      <Amounts>
        <Amount total label="Due in 30 days" cents={total} />
        {renewal && <Amount label="Renews at" cents={renewal.amount} per={renewal.interval} />}
      </Amounts>
      <SmallPrint>
        Prices are excluding VAT, which the invoice adds where it applies.
        {rest.length > 0 && ' Your monthly items are not on it: you pay them by card afterwards.'}
      </SmallPrint>
      <CodeControl {...{ code, handOff }} />
    </>
  );
  return (
    <SummaryLayout summaryFirst summary={summary}>
      <Card>
        {total === 0 ? (
          <Notice title="There is nothing to invoice">
            Your code covers all that is due. Complete the order as a card payment.
          </Notice>
        ) : (
          <InvoiceCheckout buyer={buyer} all={all} renews={renewal !== null} onOrder={order} />
        )}
      </Card>
      <BackToCard />
      <LegalLinks />
    </SummaryLayout>
  );
}
