import { orderPath } from '@aerodeck/module-kit/checkout';
import { Button, Link, Notice } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';
import type { Step } from './use-payment-steps';

/** Says why there is no card form. */
export function StepNotice({ step, onRestart }: { step: Step; onRestart(): void }): ReactNode {
  if (step.name === 'replaced' || step.name === 'lapsed') {
    const isReplaced = step.name === 'replaced';
    return (
      <Notice
        tone="warning"
        title={isReplaced ? 'This order was replaced' : 'This order was not paid in time'}
        action={
          <Button variant="secondary" onClick={onRestart}>
            Start again here
          </Button>
        }
      >
        {isReplaced
          ? 'You began a newer one in another tab, so this one can no longer be paid.'
          : 'We could not hold its discount code any longer. You have not been charged, and can use the code again if it is still valid.'}
      </Notice>
    );
  }
  if (step.name !== 'address') return null;
  if (step.refusal) {
    return (
      <Notice tone="danger" title="Your order could not be placed">
        {step.refusal}{' '}
        {step.lostCode
          ? 'Your total is now the full price. Continue if you would like to pay that.'
          : 'Your cart is as you left it.'}
      </Notice>
    );
  }
  return (
    step.doubtful && (
      <Notice tone="danger" title="We cannot tell yet whether you have paid">
        You began <Link to={orderPath(step.doubtful.order)}>an order</Link> earlier, and we could
        not check it just now. So that you do not pay twice, please try again in a moment.
      </Notice>
    )
  );
}
