import { useHost } from '@aerodeck/module-kit';
import { lookUpOrder, type PlacedPurchase } from '@aerodeck/module-kit/checkout';
import { reservedMinutes } from '@aerodeck/module-kit/codes';
import { useEffect, useEffectEvent } from 'react';

const reservedMs = reservedMinutes * 60_000;
const everyMs = 20_000;

/**
 * The shop cancels an unpaid order whose code has a limit, and its card form does not notice. Gives
 * the function that looks at once.
 */
export function useLapse(purchase: PlacedPurchase | undefined, onLapse: () => void): () => void {
  const host = useHost();
  const watched = purchase?.discount && purchase;

  function look(): void {
    if (!watched || document.hidden) return;
    lookUpOrder(host, watched.order).then(
      (order) => order?.status === 'cancelled' && onLapse(),
      // The next look may get an answer.
      () => undefined,
    );
  }

  const lookNow = useEffectEvent(look);
  const startedAt = watched?.startedAt;
  useEffect(() => {
    if (startedAt === undefined) return;
    const onReturn = (): void => lookNow();
    const timer = setInterval(() => Date.now() - startedAt >= reservedMs && lookNow(), everyMs);
    document.addEventListener('visibilitychange', onReturn);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', onReturn);
    };
  }, [startedAt]);
  return look;
}
