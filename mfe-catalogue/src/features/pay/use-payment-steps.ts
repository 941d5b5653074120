import {
  findUnpaid,
  hasDiscount,
  isPaid,
  noteCodeRefusal,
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
import { useLapse } from './use-lapse';

interface Setback {
  refusal?: string;
  /** The refusal was of the code, which has left the total. */
  lostCode?: boolean;
  doubtful?: PlacedPurchase;
}

export type Step =
  | ({ name: 'address'; changing?: boolean } & Setback)
  | { name: 'ordering' | 'resuming' | 'leaving' | 'replaced' | 'lapsed' }
  | { name: 'card'; purchase: PlacedPurchase; pressed: boolean };

interface PaymentSteps {
  step: Step;
  order(email: string): void;
  /** The address takes the focus if it is what is `changing`. */
  stepBack(options?: { changing: boolean }): void;
  /** Finds out whether the shop has cancelled the order meanwhile. */
  checkOrder(): void;
}

/** From the address to the card form and on to the confirmation, whichever tab pays the order. */
export function usePaymentSteps(
  wanted: Pick<Purchase, 'lines' | 'rest' | 'handOff' | 'accountId' | 'referral' | 'discount'>,
  owner: string | undefined,
  onCommit: (committed: boolean) => void,
): PaymentSteps {
  const host = useHost();
  const purchases = usePurchases();
  const [resumed] = useState(() => {
    const earlier = findUnpaid(wanted.lines, wanted.handOff);
    if (!earlier?.order || !hasDiscount(earlier, wanted.discount)) return undefined;
    return !owner || sameAddress(earlier.email, owner) ? earlier : undefined;
  });
  const [step, setStep] = useState<Step>(resumed ? { name: 'resuming' } : { name: 'address' });

  function order(email: string, pressed: boolean): void {
    const back = (why: Setback): void => {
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
      (error) => {
        const lostCode = wanted.discount && noteCodeRefusal(wanted.discount, error);
        back({ refusal: describeRefusal(error), lostCode });
      },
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

  const [lapsed, setLapsed] = useState<string>();
  const isLapsed = open !== undefined && lapsed === open;
  const watched = step.name === 'card' && record && !isLapsed ? step.purchase : undefined;
  const checkOrder = useLapse(watched, () => setLapsed(open));
  const ending = confirmation ? 'leaving' : open && !record ? 'replaced' : isLapsed && 'lapsed';

  return {
    step: ending ? { name: ending } : step,
    checkOrder,
    order(email) {
      setStep({ name: 'ordering' });
      order(email, true);
    },
    stepBack({ changing } = { changing: true }) {
      setStep({ name: 'address', changing });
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
