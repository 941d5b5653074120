import { customerAt, setAddress, type Customer } from '../../domain/customers/customers';
import {
  findSignIn,
  leaveAddress,
  moveSignIns,
  noteSignIn,
  otherSignIns,
  type SignIn,
} from '../../domain/customers/sign-ins';
import { recordHistory } from '../../domain/history/record-history';
import { queueMail } from '../../domain/mail/queue-mail';
import type { Shop } from '../../domain/shop';
import { requestOwnerSync } from '../../domain/subscriptions/sync-queue';
import { inTurn } from '../../platform/database/take-turns';
import { signInAgain, type VerifiedIdentity } from '../../vendors/cognito/verify-token';
import { lockWholeCustomers, mergeCustomers } from '../../workflows/merge-customers';
import { addressChangedMail } from './security-mail';

const announcedForMs = 30 * 24 * 3_600_000;

/** The customer behind a token. A newer token with another address takes the customer there. */
export async function followAddress(shop: Shop, token: VerifiedIdentity): Promise<Customer> {
  const { sub, email, issuedAt } = token;
  const seen = await findSignIn(shop.db, sub);
  if (seen?.email === email && seen.tokenIssuedAt >= issuedAt)
    return { id: seen.customerId, email };
  if (seen && seen.email !== email && isOlder(token, seen)) throw signInAgain();

  const customer = await inTurn(shop.db, async (db) => {
    const there = await customerAt(db, email);
    const { customerId: id = there.id } = (await findSignIn(db, sub)) ?? {};
    // Noting locks the sign-in, which a move must not hold while it waits for its customer.
    if (id === there.id) return (await noteSignIn(db, token, id)) ? there : undefined;
    const tx = await lockWholeCustomers(db, [id, there.id]);
    const known = await findSignIn(tx, sub);
    if (known?.customerId !== id) return undefined;
    if (isOlder(token, known)) throw signInAgain();
    await leaveAddress(tx, known, issuedAt);

    const others = await otherSignIns(tx, known);
    // Someone who has proved the old address since this user had it keeps what belongs to it.
    if (others.some(({ tokenIssuedAt }) => tokenIssuedAt.getTime() > heldUntil(known, email))) {
      await moveSignIns(tx, [known], there.id);
      return there;
    }
    await mergeCustomers(tx, there.id, id);
    await setAddress(tx, id, email);
    if (others.length > 0) await moveSignIns(tx, others, (await customerAt(tx, known.email)).id);
    const entry = { at: shop.now(), customerId: id, detail: { from: known.email } };
    await recordHistory(tx, [{ ...entry, kind: 'address-changed', actor: 'customer' }]);
    await queueMail(tx, shop, [addressChangedMail(shop, known.email, email)]);
    await requestOwnerSync(tx, id);
    return { id, email };
  });
  // The sign-in was moved or erased between reading and locking.
  return customer ?? followAddress(shop, token);
}

/**
 * The news of a change can be lost on its way here, and meanwhile the same person may sign in with
 * the old address through a provider. So a change that was announced keeps its claim for a while.
 */
function heldUntil({ tokenIssuedAt, nextEmail, nextEmailAt }: SignIn, email: string): number {
  const claim = nextEmail === email && nextEmailAt ? nextEmailAt.getTime() + announcedForMs : 0;
  return Math.max(tokenIssuedAt.getTime(), claim);
}

// Tokens are dated to the second. Within one second, an address that was left is the older one.
function isOlder({ issuedAt, email }: VerifiedIdentity, known: SignIn): boolean {
  const age = known.tokenIssuedAt.getTime() - issuedAt.getTime();
  return age > 0 || (age === 0 && known.formerEmails.includes(email));
}
