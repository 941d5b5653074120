import { findByOrder } from '@aerodeck/module-kit/checkout';
import type { ReactNode } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import { OrderConfirmation } from '../features/order/order-confirmation';
import { OrderNotFound } from '../features/order/order-not-found';

export default function OrderPage(): ReactNode {
  const { orderId = '' } = useParams();
  const fragment = new URLSearchParams(useLocation().hash.slice(1));
  const token = findByOrder(orderId)?.order?.token ?? fragment.get('token');
  return token ? <OrderConfirmation key={orderId} id={orderId} token={token} /> : <OrderNotFound />;
}
