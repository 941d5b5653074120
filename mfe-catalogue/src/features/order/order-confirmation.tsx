import type { Order } from '@aerodeck/module-kit/domain';
import { payPath, savePurchase, usePurchases } from '@aerodeck/module-kit/checkout';
import { ExtensionPoint, useSettings } from '@aerodeck/module-kit';
import { ButtonLink, ExternalLink, Link, Loading, Notice, Page } from '@aerodeck/module-kit/ui';
import { useEffect, type ReactNode } from 'react';
import { AccountInvitation, AfterOrder } from './next-steps';
import { OrderInvoice } from './order-invoice';
import { OrderKeys } from './order-keys';
import { OrderNotFound } from './order-not-found';
import { OrderReceipt } from './order-receipt';
import { useOrder } from './use-order';

export function OrderConfirmation({ id, token }: { id: string; token: string }): ReactNode {
  const { order, error, slow } = useOrder({ id, token });
  const purchase = usePurchases().find((record) => record.order?.id === id);
  const { order: first } = useOrder(purchase?.first);
  useEffect(() => {
    if (purchase?.unseen) savePurchase({ ...purchase, unseen: false });
  }, [purchase]);

  if (order === null) return <OrderNotFound />;
  if (order && order.status !== 'pending')
    return (
      <Outcome order={order} first={first && first.status !== 'refunded' ? first : undefined} />
    );
  if (order?.invoice) return <OrderInvoice order={order} invoice={order.invoice} token={token} />;
  if (order && purchase?.stage === 'open') {
    const payment = payPath(purchase.handOff, [...purchase.lines, ...purchase.rest]);
    return (
      <Page width="narrow" title="This order is waiting for payment">
        <Notice action={<ButtonLink to={payment}>Go to payment</ButtonLink>}>
          If you have just paid, your keys will appear here in a moment.
        </Notice>
        <OrderReceipt order={order} />
      </Page>
    );
  }
  return (
    <Page width="narrow" title="Confirming your order">
      {error && (
        <Notice tone="warning" title="We cannot look up your order just now">
          {error} This page keeps trying. If you have paid, there is no need to pay again.
        </Notice>
      )}
      {slow && order && (
        <Notice title="This is taking longer than usual">
          There is no need to pay again. We will e-mail <span translate="no">{order.email}</span> as
          soon as the payment is confirmed.
        </Notice>
      )}
      <Loading label="Waiting for the confirmation…" />
    </Page>
  );
}

function Outcome({ order, first }: { order: Order; first?: Order }): ReactNode {
  const support = <ExternalLink href={useSettings()?.supportUrl}>contact support</ExternalLink>;
  const address = <span translate="no">{order.email}</span>;
  const receipt = <OrderReceipt order={order} first={first} />;
  const licences = [...(first?.licences ?? []), ...order.licences];
  const bought = [...(first?.lines ?? []), ...order.lines].map(({ product, quantity }) => ({
    product,
    quantity,
  }));
  if (order.disputed && order.status === 'fulfilled') {
    return (
      <Page width="narrow" title="This order’s payment is disputed">
        <Notice tone="warning">
          The payment was disputed with your bank, so its licences are suspended until that is
          settled. If you did not expect this, {support}.
        </Notice>
        {receipt}
      </Page>
    );
  }
  switch (order.status) {
    case 'held':
      return (
        <Page width="narrow" title="We are checking your order">
          <Notice tone="warning" title="Your payment has arrived">
            The order needs a look from us before we can complete it. Please do not pay again: we
            will write to {address}. If you have a question, {support}.
          </Notice>
          <AfterOrder orderId={order.id} />
          {receipt}
        </Page>
      );
    case 'cancelled':
      return (
        <Page width="narrow" title="This order was cancelled">
          <Notice tone="neutral" action={<ButtonLink to="/cart">Go to your cart</ButtonLink>}>
            {order.invoice
              ? 'Its invoice was cancelled. Nothing is owed, and no subscription is left.'
              : 'It was not paid in time, or a newer order replaced it. You were not charged for it.'}
          </Notice>
          {receipt}
        </Page>
      );
    case 'refunded':
      return (
        <Page width="narrow" title="This order was refunded">
          <Notice tone="neutral">
            The money goes back the way that it came, which can take some days. If you did not
            expect this, {support}.
          </Notice>
          {receipt}
        </Page>
      );
    default:
      return (
        <Page
          width="narrow"
          title="Thank you for your order"
          lead={<>We are also sending a confirmation to {address}.</>}
        >
          <AfterOrder orderId={order.id} />
          {licences.length > 0 ? (
            <OrderKeys licences={licences} />
          ) : (
            <Notice tone="success" title="Your order is complete">
              You will find the current keys and their support dates under{' '}
              <Link to="/licenses">your licences</Link>.
            </Notice>
          )}
          {receipt}
          <AccountInvitation email={order.email} />
          <ExtensionPoint name="order-confirmation" orderId={order.id} lines={bought} />
        </Page>
      );
  }
}
