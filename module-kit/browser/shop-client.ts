import { randomUUID } from 'node:crypto';
import type { Line, Order, PlacedOrder } from '@aerodeck/shared-domain';
import { expect } from '@playwright/test';

export const password = 'Cleared 4 take-off!';

/** An address that no other test uses, so that tests can share a shop. */
export function newEmail(name = 'pilot') {
  return `${name}-${randomUUID().slice(0, 8)}@example.com`;
}

export interface Call {
  method?: string;
  body?: unknown;
  token?: string;
  headers?: Record<string, string>;
}

export function send(url: string, { method, body, token, headers }: Call = {}) {
  return fetch(url, {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    headers: {
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
    body: JSON.stringify(body),
  });
}

async function sendForJson(url: string, call?: Call) {
  const response = await send(url, call);
  const text = await response.text();
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${text}`);
  return text ? JSON.parse(text) : undefined;
}

/** What tests do to a shop and its sandbox without a browser. */
export function shopClient(url: string, sandboxUrl: string) {
  const api = (path: string, call?: Call) => sendForJson(url + path, call);
  const control = (path: string, body?: unknown) =>
    sendForJson(`${sandboxUrl}/control/${path}`, { body });
  const mail = (to: string): Promise<{ to: string; subject: string; text: string }[]> =>
    control(`mail?to=${encodeURIComponent(to)}`);
  const pay = (transactionId: string) => control(`transactions/${transactionId}/pay`, {});
  const order = (email: string, lines: Line[], token?: string): Promise<PlacedOrder> =>
    api('/api/orders', { body: { email, lines }, token });

  async function fulfilled(placed: PlacedOrder) {
    const read = (): Promise<Order> => api(`/api/orders/${placed.id}`, { token: placed.token });
    await expect.poll(async () => (await read()).status).toBe('fulfilled');
    const paid = await read();
    return { ...paid, ...placed, keys: paid.licences.map((licence) => licence.key) };
  }

  return {
    url,
    sandboxUrl,
    api,
    control,
    mail,
    order,
    pay,
    fulfilled,
    refund: (transactionId: string) => control(`transactions/${transactionId}/refund`, {}),
    advanceClock: (advanceDays: number) => control('clock', { advanceDays }),

    async createUser(email = newEmail(), { emailVerified = true } = {}) {
      const tokens = await control('users', { email, password, emailVerified });
      return { email, password, idToken: tokens.idToken as string, tokens };
    },

    /** The newest six-digit code that was mailed to the address. */
    async mailedCode(to: string) {
      const codes = async () =>
        (await mail(to)).flatMap(({ text }) => /\bcode\b\D*\b(\d{6})\b/i.exec(text)?.[1] ?? []);
      await expect.poll(codes).not.toEqual([]);
      return String((await codes()).at(-1));
    },

    /** Orders, pays and waits for the keys. */
    async buy(email: string, lines: Line[], idToken?: string) {
      const placed = await order(email, lines, idToken);
      await pay(placed.transactionId);
      return fulfilled(placed);
    },
  };
}

export type ShopClient = ReturnType<typeof shopClient>;
