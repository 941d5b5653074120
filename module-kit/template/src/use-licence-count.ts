import { useHost } from '@aerodeck/module-kit';
import { request } from '@aerodeck/module-kit/request';
import { useSessionStore } from '@aerodeck/module-kit/session';
import { useEffect, useState } from 'react';

/** How many licences the signed-in customer has. Undefined until the shop answers. */
export function useLicenceCount(): number | 'failed' | undefined {
  const { apiUrl } = useHost();
  const getIdToken = useSessionStore((session) => session.getIdToken);
  const [count, setCount] = useState<number | 'failed'>();

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    getIdToken()
      // The literal gives the answer its type, and the build records it as a need of the module.
      .then((token) => request({ apiUrl }, 'GET /api/licence-summary', { token, signal }))
      .then(({ products }) => setCount(products.reduce((sum, { count }) => sum + count, 0)))
      .catch(() => signal.aborted || setCount('failed'));
    return () => controller.abort();
  }, [apiUrl, getIdToken]);

  return count;
}
