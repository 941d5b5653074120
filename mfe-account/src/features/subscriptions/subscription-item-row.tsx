import type { Subscription, SubscriptionItem } from '@aerodeck/module-kit/domain';
import { Button, layout, Price } from '@aerodeck/module-kit/ui';
import { useState, type ReactNode } from 'react';
import { ChangeSeatsDialog } from './change-seats-dialog';
import { countUnits, explainCover, itemTitle } from './describe-subscription';

interface SubscriptionItemRowProps {
  subscription: Subscription;
  item: SubscriptionItem;
  onChanged(outcome: string): void;
}

export function SubscriptionItemRow(props: SubscriptionItemRowProps): ReactNode {
  const { subscription, item } = props;
  const [changing, setChanging] = useState(false);
  const explanation = explainCover(subscription, item);
  return (
    <li>
      <div>
        {subscription.items.length > 1 && <h3>{itemTitle(item)}</h3>}
        {item.quantity > 0 && (
          <p>
            {countUnits(item.quantity, item)} ×{' '}
            <Price amount={item.unitAmount} per={subscription.interval} />
          </p>
        )}
        {item.stopped > 0 && (
          <p className={layout.note}>{countUnits(item.stopped, item)} will not renew.</p>
        )}
        {explanation && <p className={layout.note}>{explanation}</p>}
      </div>
      {item.kind === 'trainer' &&
        subscription.status === 'active' &&
        !subscription.pausesAt &&
        !subscription.invoicing?.unpaid.length && (
          <Button variant="secondary" size="small" onClick={() => setChanging(true)}>
            Change seats
          </Button>
        )}
      {changing && <ChangeSeatsDialog {...props} onClose={() => setChanging(false)} />}
    </li>
  );
}
