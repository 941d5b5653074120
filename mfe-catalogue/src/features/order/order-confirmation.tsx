import type { Order } from '@aerodeck/shared-domain';
import { useSettings } from '@aerodeck/shared-domain/contract';
import { ButtonLink, ExternalLink, Link, Loading, Notice, Page } from '@aerodeck/shared-ui';
import { useEffect, useState, type ReactNode } from 'react';
import { payPath } from '../hand-off/hand-off';
import { AccountInvitation, AfterOrder } from './next-steps';
import { OrderKeys } from './order-keys';
import { OrderNotFound } from './order-not-found';
import { OrderReceipt } from './order-receipt';
import { findByOrder, settle } from './purchases';
import { useOrder } from './use-order';

export function OrderConfirmation({ id, token }: { id: string; token: string }): ReactNode {
  const { order, error, slow } = useOrder(id, token);
  const [purchase] = useState(() => findByOrder(id));
  const stage = purchase?.stage;
  const confirmed = order ? order.status !== 'pending' && order.status !== 'cancelled' : false;
  useEffect(() => {
    if (confirmed || stage === 'paid') settle(id);
  }, [id, confirmed, stage]);

  if (order === null) return <OrderNotFound />;
  if (order && order.status !== 'pending') return <Outcome order={order} />;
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
          {error} This page keeps trying, and there is no need to pay again.
        </Notice>
      )}
      {slow && order && (
        <Notice title="This is taking longer than usual">
          There is no need to pay again. We will e-mail {order.email} as soon as the payment is
          confirmed.
        </Notice>
      )}
      <Loading label="Waiting for the confirmation…" />
    </Page>
  );
}

function Outcome({ order }: { order: Order }): ReactNode {
  const support = <ExternalLink href={useSettings()?.supportUrl}>contact support</ExternalLink>;
  const receipt = <OrderReceipt order={order} />;
  switch (order.status) {
    case 'held':
      return (
        <Page width="narrow" title="We are checking your order">
          <Notice tone="warning" title="Your payment has arrived">
            The order needs a look from us before we can complete it. Please do not pay again: we
            will write to {order.email}. If you have a question, {support}.
          </Notice>
          <AfterOrder orderId={order.id} />
          {receipt}
        </Page>
      );
    case 'cancelled':
      return (
        <Page width="narrow" title="This order was cancelled">
          <Notice tone="neutral" action={<ButtonLink to="/cart">Go to your cart</ButtonLink>}>
            It was not paid in time, and you have not been charged.
          </Notice>
          {receipt}
        </Page>
      );
    case 'refunded':
      return (
        <Page width="narrow" title="This order was refunded">
          <Notice tone="neutral">
            The money is on its way back to you. If you did not expect this, {support}.
          </Notice>
          {receipt}
        </Page>
      );
    default:
      return (
        <Page
          width="narrow"
          title="Thank you for your order"
          lead={`We are also sending a confirmation to ${order.email}.`}
        >
          <AfterOrder orderId={order.id} />
          {order.licences.length > 0 ? (
            <OrderKeys licences={order.licences} />
          ) : (
            <Notice tone="success" title="Your order is complete">
              You will find the current keys and their support dates under{' '}
              <Link to="/licenses">your licences</Link>.
            </Notice>
          )}
          <AccountInvitation email={order.email} />
          {receipt}
        </Page>
      );
  }
}
