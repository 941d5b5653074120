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
import type { Shop } from '../../domain/shop';
import { inTurn } from '../../platform/database/take-turns';
import { signInAgain, type VerifiedIdentity } from '../../vendors/cognito/verify-token';
import { lockWholeCustomers, mergeCustomers } from '../../workflows/merge-customers';

/** The customer behind a token. A newer token with another address takes the customer there. */
export async function followAddress(shop: Shop, token: VerifiedIdentity): Promise<Customer> {
  const { sub, email, issuedAt } = token;
  const seen = await findSignIn(shop.db, sub);
  if (seen?.email === email && seen.tokenIssuedAt >= issuedAt)
    return { id: seen.customerId, email };
  if (seen && seen.email !== email && isOlder(token, seen)) throw signInAgain();

  return inTurn(shop.db, async (db) => {
    const there = await customerAt(db, email);
    if (await noteSignIn(db, token, there.id)) return there;
    const { customerId: id = '' } = (await findSignIn(db, sub)) ?? {};
    const tx = await lockWholeCustomers(db, [id, there.id]);
    const known = await findSignIn(tx, sub);
    if (!known || isOlder(token, known)) throw signInAgain();
    await leaveAddress(tx, known, issuedAt);

    const others = await otherSignIns(tx, known);
    // Someone who has proved the old address since this user last did keeps what belongs to it.
    if (others.some(({ tokenIssuedAt }) => tokenIssuedAt > known.tokenIssuedAt)) {
      await moveSignIns(tx, [known], there.id);
      return there;
    }
    await mergeCustomers(tx, there.id, id);
    await setAddress(tx, id, email);
    if (others.length > 0) await moveSignIns(tx, others, (await customerAt(tx, known.email)).id);
    const entry = { at: shop.now(), customerId: id, detail: { from: known.email } };
    await recordHistory(tx, [{ ...entry, kind: 'address-changed', actor: 'customer' }]);
    return { id, email };
  });
}

// Tokens are dated to the second. Within one second, an address that was left is the older one.
function isOlder({ issuedAt, email }: VerifiedIdentity, known: SignIn): boolean {
  const age = known.tokenIssuedAt.getTime() - issuedAt.getTime();
  return age > 0 || (age === 0 && known.formerEmails.includes(email));
}
