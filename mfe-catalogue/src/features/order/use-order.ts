import type { Order } from '@aerodeck/module-kit/domain';
import { lookUpOrder } from '@aerodeck/module-kit/checkout';
import { useHost } from '@aerodeck/module-kit';
import { ApiError } from '@aerodeck/module-kit/request';
import { useEffect, useEffectEvent, useState } from 'react';

export interface OrderState {
  /** `null`: there is no such order. `undefined`: no answer yet. */
  order?: Order | null;
  /** Why the last look failed. */
  error?: string;
  /** The order has been pending for longer than a payment normally takes. */
  slow?: boolean;
}

const quickLooks = 20;

/** Follows an order until it is no longer waiting for the payment or for the operator. */
export function useOrder(access: { id: string; token: string } | undefined): OrderState {
  const { id = '', token = '' } = access ?? {};
  const host = useHost();
  const [state, setState] = useState<OrderState>({});
  const fetchOrder = useEffectEvent((signal: AbortSignal) =>
    lookUpOrder(host, { id, token }, signal),
  );

  useEffect(() => {
    if (!id) return;
    const controller = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;

    async function look(count: number): Promise<void> {
      const slow = count >= quickLooks;
      let waitMs = slow ? 10_000 : 1000;
      try {
        const order = (await fetchOrder(controller.signal)) ?? null;
        if (controller.signal.aborted) return;
        setState({ order, slow });
        if (order?.status !== 'pending' && order?.status !== 'held') return;
        if (order.status === 'held' || order.invoice?.number) waitMs = 60_000;
      } catch (error) {
        if (controller.signal.aborted) return;
        const why = error instanceof ApiError ? error.message : 'The shop did not answer.';
        setState(({ order }) => ({ order, slow, error: why }));
        waitMs = Math.max(waitMs, 3000);
      }
      timer = setTimeout(() => void look(count + 1), waitMs);
    }

    void look(0);
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [id, token]);

  return state;
}
