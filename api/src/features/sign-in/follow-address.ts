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
import { reassignHeldSeats } from '../../domain/licences/owners';
import { queueMail } from '../../domain/mail/queue-mail';
import { hasMembers, moveMembers, putMember } from '../../domain/members/members';
import type { Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { requestOwnerSync } from '../../domain/subscriptions/sync-queue';
import { inTurn } from '../../platform/database/take-turns';
import { signInAgain, type VerifiedIdentity } from '../../vendors/cognito/verify-token';
import { hasBelongings, lockWholeCustomers, mergeCustomers } from '../../workflows/merge-customers';
import { addressChangedMail, keptApartMails } from './security-mail';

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
    const now = shop.now();
    const isShared = await hasMembers(tx, id, now);
    const isSharedThere = await hasMembers(tx, there.id, now);
    if (
      (isShared && (await hasBelongings(tx, there.id, now))) ||
      (isSharedThere && (await hasBelongings(tx, id, now)))
    ) {
      await keepApart(tx, shop, known, there);
      return there;
    }
    // Members know their account by its id, so that one lives on.
    const [ended, kept] = isSharedThere ? [id, there.id] : [there.id, id];
    await mergeCustomers(tx, ended, kept);
    await setAddress(tx, kept, email);
    if (others.length > 0) await moveSignIns(tx, others, (await customerAt(tx, known.email)).id);
    const entry = { at: now, customerId: kept, detail: { from: known.email } };
    await recordHistory(tx, [{ ...entry, kind: 'address-changed', actor: 'customer' }]);
    await queueMail(tx, shop, [addressChangedMail(shop, known.email, email)]);
    await requestOwnerSync(tx, kept);
    return { id: kept, email };
  });
  // The sign-in was moved or erased between reading and locking.
  return customer ?? followAddress(shop, token);
}

/**
 * A merge would show one account's licences to the other's members. So the person moves, and the
 * account stays at the old address, with them as an admin.
 */
async function keepApart(tx: Locked, shop: Shop, signIn: SignIn, there: Customer): Promise<void> {
  const { customerId: accountId, email: from } = signIn;
  const at = shop.now();
  await moveSignIns(tx, [signIn], there.id);
  await moveMembers(tx, 'personId', accountId, there.id);
  await reassignHeldSeats(tx, accountId, there.id);
  await putMember(tx, { accountId, personId: there.id, role: 'admin', state: 'joined', since: at });
  const entry = { at, actor: 'customer', actorName: there.email } as const;
  await recordHistory(tx, [
    { ...entry, kind: 'address-changed', customerId: there.id, detail: { from } },
    { ...entry, kind: 'member-joined', customerId: accountId, detail: { role: 'admin' } },
  ]);
  await queueMail(tx, shop, keptApartMails(shop, from, there.email));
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
