import { findOrderToken } from '@aerodeck/module-kit/checkout';
import { useSessionStore } from '@aerodeck/module-kit/session';
import { useSyncExternalStore, type ReactNode } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import { OrderConfirmation } from '../features/order/order-confirmation';
import { OrderNotFound } from '../features/order/order-not-found';

export default function OrderPage(): ReactNode {
  const { orderId = '' } = useParams();
  const fragment = new URLSearchParams(useLocation().hash.slice(1));
  // Signing out on this very page closes it.
  const find = (): string | undefined => findOrderToken(orderId);
  const token =
    useSyncExternalStore(useSessionStore.subscribe, find, find) ?? fragment.get('token');
  return token ? <OrderConfirmation key={orderId} id={orderId} token={token} /> : <OrderNotFound />;
}
