import {
  findUnpaid,
  isPaid,
  orderPath,
  placeOrder,
  usePurchases,
  type PlacedPurchase,
  type Purchase,
} from '@aerodeck/module-kit/checkout';
import { useHost } from '@aerodeck/module-kit';
import { sameAddress } from '@aerodeck/module-kit/readers';
import { ApiError } from '@aerodeck/module-kit/request';
import { useEffect, useEffectEvent, useState } from 'react';

export type Step =
  | { name: 'address'; refusal?: string; doubtful?: PlacedPurchase; changing?: boolean }
  | { name: 'ordering' | 'resuming' | 'leaving' | 'replaced' }
  | { name: 'card'; purchase: PlacedPurchase; pressed: boolean };

interface PaymentSteps {
  step: Step;
  order(email: string): void;
  stepBack(): void;
}

/** From the address to the card form and on to the confirmation, whichever tab pays the order. */
export function usePaymentSteps(
  wanted: Pick<Purchase, 'lines' | 'rest' | 'handOff' | 'accountId'>,
  owner: string | undefined,
  onCommit: (committed: boolean) => void,
): PaymentSteps {
  const host = useHost();
  const purchases = usePurchases();
  const [resumed] = useState(() => {
    const earlier = findUnpaid(wanted.lines, wanted.handOff);
    return earlier?.order && (!owner || sameAddress(earlier.email, owner)) ? earlier : undefined;
  });
  const [step, setStep] = useState<Step>(resumed ? { name: 'resuming' } : { name: 'address' });

  function order(email: string, pressed: boolean): void {
    const back = (why: { refusal: string } | { doubtful: PlacedPurchase }): void => {
      setStep({ name: 'address', ...why });
      onCommit(false);
    };
    onCommit(true);
    placeOrder(host, { ...wanted, email }).then(
      ({ outcome, purchase }) => {
        host.prefetch(`/order/${purchase.order.id}`);
        if (outcome === 'unknown') back({ doubtful: purchase });
        else setStep({ name: 'card', purchase, pressed });
      },
      (error) => back({ refusal: describeRefusal(error) }),
    );
  }

  const resume = useEffectEvent(order);
  useEffect(() => {
    if (resumed) resume(resumed.email, false);
  }, [resumed]);

  const open = step.name === 'card' ? step.purchase.order.id : undefined;
  const record = purchases.find((purchase) => open && purchase.order?.id === open);
  const confirmation = record && isPaid(record) ? orderPath(record.order) : undefined;
  useEffect(() => {
    if (confirmation) host.navigate(confirmation, { replace: true });
  }, [host, confirmation]);

  return {
    step: confirmation ? { name: 'leaving' } : open && !record ? { name: 'replaced' } : step,
    order(email) {
      setStep({ name: 'ordering' });
      order(email, true);
    },
    stepBack() {
      setStep({ name: 'address', changing: true });
      onCommit(false);
    },
  };
}

function describeRefusal(error: unknown): string {
  if (!(error instanceof ApiError)) return 'Please try again.';
  // The page found every product in its catalogue, so this one has been withdrawn since.
  return error.code === 'unknown-product'
    ? 'Something in it is no longer on sale. Reload the page to see what.'
    : error.message;
}
