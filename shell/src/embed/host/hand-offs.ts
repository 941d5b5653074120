import type { HandOffStatus, Line } from '@aerodeck/shared-domain';
import { parseCartLines, toCartLine, useCart, type CartLine } from '@aerodeck/shared-domain/cart';
import { request } from '@aerodeck/shared-domain/request';
import type { Cart } from '../../../../types/embed';

/** Lines that went to the shop, and are not known to be paid. */
interface OpenHandOff {
  id: string;
  startedAt: number;
  lines: CartLine[];
}

const storageKey = 'aerodeck.hand-offs';
const keptMs = 30 * 24 * 60 * 60 * 1000;
const keptCount = 5;

// Takes over once the browser has refused a write.
let unstored: OpenHandOff[] | undefined;

/** Notes the lines, and gives the path at which the shop takes payment for them. */
export function startHandOff(
  wanted: readonly Line[],
  returnUrl: string | undefined,
): { lines: Cart['lines']; path: string } {
  const lines = parseCartLines(wanted);
  const open = read();
  // A second try at the same lines keeps its id, so the shop resumes the order that it has.
  const earlier = open.find((other) => JSON.stringify(other.lines) === JSON.stringify(lines));
  const id = earlier?.id ?? randomId();
  write([{ id, startedAt: Date.now(), lines }, ...open.filter((other) => other !== earlier)]);
  const plain = lines.map(({ id, ...line }) => line);
  // A fragment has room for a long cart, and keeps the site's address out of the shop's logs.
  const fragment = new URLSearchParams({
    'hand-off': id,
    lines: JSON.stringify(plain),
    ...(returnUrl && { return: returnUrl }),
  });
  return { lines: plain, path: `/pay#${fragment}` };
}

/** Takes paid lines out of the cart, now and whenever the buyer comes back to the page. */
export function followHandOffs(shopUrl: string): void {
  const check = (): void => void clearPaidLines(shopUrl);
  check();
  // The Back button restores a page without running it again, and makes it visible.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) check();
  });
}

async function clearPaidLines(shopUrl: string): Promise<void> {
  // One that cannot be looked up stays open for the next visit.
  await Promise.allSettled(
    read().map(async ({ id }) => {
      const { paid } = await request<HandOffStatus>(
        { apiUrl: shopUrl },
        'GET /api/hand-offs/{id}',
        { params: { id } },
      );
      settle(id, new Set(parseCartLines(paid).map(withoutAddOns)));
    }),
  );
}

// The shop leaves out an add-on that it no longer offers. A product's lines are paid together.
function withoutAddOns(line: Line): string {
  return toCartLine({ ...line, addOns: [] }).id;
}

function settle(id: string, paidIds: Set<string>): void {
  // Read anew: another tab may have had the same answer, and lines leave the cart only once.
  const open = read();
  const handOff = open.find((other) => other.id === id);
  const paid = handOff?.lines.filter((line) => paidIds.has(withoutAddOns(line))) ?? [];
  if (!handOff || paid.length === 0) return;
  const rest = { ...handOff, lines: handOff.lines.filter((line) => !paid.includes(line)) };
  write(open.map((other) => (other === handOff ? rest : other)));
  useCart.getState().removePaid(paid);
}

// crypto.randomUUID exists only on HTTPS pages and on loopback.
function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function read(): OpenHandOff[] {
  if (unstored) return unstored;
  try {
    const { handOffs } = JSON.parse(localStorage.getItem(storageKey) ?? '') as {
      handOffs: OpenHandOff[];
    };
    return handOffs
      .filter(({ id, startedAt }) => typeof id === 'string' && Date.now() - startedAt < keptMs)
      .map((handOff) => ({ ...handOff, lines: parseCartLines(handOff.lines) }));
  } catch {
    return [];
  }
}

function write(all: OpenHandOff[]): void {
  const handOffs = all.filter(({ lines }) => lines.length > 0).slice(0, keptCount);
  try {
    localStorage.setItem(storageKey, JSON.stringify({ format: 1, handOffs }));
    unstored = undefined;
  } catch {
    unstored = handOffs;
  }
}
