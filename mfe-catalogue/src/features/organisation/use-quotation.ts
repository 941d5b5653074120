import { useHost } from '@aerodeck/module-kit';
import type { Quotation } from '@aerodeck/module-kit/domain';
import { ApiError, request } from '@aerodeck/module-kit/request';
import { useEffect, useState } from 'react';

interface QuotationState {
  /** `null`: there is no such quote. `undefined`: no answer yet. */
  quotation?: Quotation | null;
  error?: string;
  reload(): void;
}

/** Reads a quote, again whenever the page is returned to, and every two seconds while `awaited`. */
export function useQuotation(id: string, awaited: number | undefined): QuotationState {
  const host = useHost();
  const [state, setState] = useState<Omit<QuotationState, 'reload'>>({});
  const [looks, setLooks] = useState(0);

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const again = (): void => setLooks(looks + 1);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const soon = (): unknown => signal.aborted || (timer = setTimeout(again, 2000));
    request(host, 'GET /api/quotations/{id}', { params: { id }, signal }).then(
      (quotation) => {
        setState({ quotation });
        const status = quotation.parts[awaited ?? -1]?.status;
        if (status === 'open' || status === 'expired' || status === 'invoiced') soon();
      },
      (error: unknown) => {
        if (!(error instanceof ApiError)) return;
        if (error.status === 404) return setState({ quotation: null });
        setState(({ quotation }) => ({ quotation, error: error.message }));
        if (awaited !== undefined) soon();
      },
    );
    document.addEventListener('visibilitychange', again, { signal });
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [host, id, awaited, looks]);

  return { ...state, reload: () => setLooks((before) => before + 1) };
}
