import type { Order } from '@aerodeck/shared-domain';
import { Card } from '@aerodeck/shared-ui';
import type { ReactNode } from 'react';
import { Amount, Amounts, SmallPrint } from '../summary/amounts';
import { LineAmounts } from '../summary/line-amounts';

export function OrderReceipt({ order }: { order: Order }): ReactNode {
  return (
    <Card as="section">
      <h2>Order details</h2>
      <Amounts>
        <LineAmounts lines={order.lines} />
        <Amount total label="Total" detail="excluding VAT" cents={order.total} />
      </Amounts>
      <SmallPrint>Order reference: {order.id}</SmallPrint>
    </Card>
  );
}
