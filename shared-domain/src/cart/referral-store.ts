import { create } from 'zustand';
import { stored } from '../storage/stored';

/** What goes with a cart to its order. Both are as they were given: only the server knows them. */
export interface Referral {
  partner?: string;
  code?: string;
}

type Name = keyof Referral;
type Kept = Partial<Record<Name, { text?: unknown; at?: unknown } | null>>;

const names: Name[] = ['partner', 'code'];
const keptMs = 30 * 24 * 60 * 60 * 1000;
const longest = 64;

const store = stored<Kept>('aerodeck.referral', (data) => data);

/** The cart's partner and discount code. It is empty while a page hydrates. */
export const useReferral = create<Referral>()(() => ({}));

/** Reads a partner or a code from data of any origin. */
export function parseReferralText(data: unknown): string | undefined {
  return (typeof data === 'string' && data.trim().slice(0, longest)) || undefined;
}

/** Keeps each for 30 days. One that is missing stays as it is, and an empty one is removed. */
export function setReferral(given: Referral): void {
  const kept = { ...store.read(), format: 1 };
  for (const name of names) {
    const text = parseReferralText(given[name]);
    if (given[name] !== undefined) kept[name] = text ? { text, at: Date.now() } : undefined;
  }
  store.write(kept);
  followStorage();
}

/** Removes what a paid cart has used, and keeps what a later link has brought. */
export function forgetReferral(used: Referral): void {
  const spent = names.filter((name) => used[name] && used[name] === read(name));
  if (spent.length > 0) setReferral(Object.fromEntries(spent.map((name) => [name, ''])));
}

function read(name: Name): string | undefined {
  const { text, at } = store.read()[name] ?? {};
  return Date.now() - Number(at) < keptMs ? parseReferralText(text) : undefined;
}

function followStorage(): void {
  const [partner, code] = names.map(read);
  const before = useReferral.getState();
  if (partner !== before.partner || code !== before.code) useReferral.setState({ partner, code });
}

if (typeof window !== 'undefined') {
  followStorage();
  store.subscribe(followStorage);
}
