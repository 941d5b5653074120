import type { Selectable } from 'kysely';
import { recordHistory } from '../../domain/history/record-history';
import { inLedger, type Ledger } from '../../domain/schema/ledger';
import type { Db, Tables } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { signInAgain, type VerifiedIdentity } from '../../vendors/cognito/verify-token';
import { moveBelongings } from '../../workflows/move-belongings';

type Identity = Selectable<Tables['identities']>;

/** Remembers a user's verified address, and moves what they own when a newer token has another. */
export async function followAddress(shop: Shop, token: VerifiedIdentity): Promise<void> {
  const { sub, email, issuedAt } = token;
  const seen = await findIdentity(shop.db, sub);
  if (seen?.email === email && seen.tokenIssuedAt >= issuedAt) return;

  const noted = await shop.db
    .insertInto('identities')
    .values({ sub, email, tokenIssuedAt: issuedAt })
    .onConflict((conflict) =>
      conflict
        .column('sub')
        .doUpdateSet(({ fn, ref }) => ({
          tokenIssuedAt: fn('greatest', [
            ref('identities.tokenIssuedAt'),
            ref('excluded.tokenIssuedAt'),
          ]),
        }))
        .where('identities.email', '=', email),
    )
    .returning('sub')
    .executeTakeFirst();
  if (noted) return;

  await inLedger(shop.db, async (ledger) => {
    const known = await findIdentity(ledger, sub);
    if (!known || known.email === email) return;
    if (isOlder(token, known)) throw signInAgain();
    await ledger
      .updateTable('identities')
      .set({
        email,
        tokenIssuedAt: issuedAt,
        formerEmails: [...new Set([...known.formerEmails, known.email])],
      })
      .where('sub', '=', sub)
      .execute();
    if (await hasNewUser(ledger, known)) return;
    await moveBelongings(ledger, known.email, email);
    const detail = { from: known.email };
    await recordHistory(ledger, [
      { at: shop.now(), kind: 'address-changed', actor: 'customer', email, detail },
    ]);
  });
}

function findIdentity(db: Db, sub: string): Promise<Identity | undefined> {
  return db.selectFrom('identities').selectAll().where('sub', '=', sub).executeTakeFirst();
}

// Tokens are dated to the second. Within one second, an address that was left is the older one.
function isOlder({ issuedAt, email }: VerifiedIdentity, known: Identity): boolean {
  const age = known.tokenIssuedAt.getTime() - issuedAt.getTime();
  return age > 0 || (age === 0 && known.formerEmails.includes(email));
}

/** Someone who has proved the old address since this user last did keeps what belongs to it. */
async function hasNewUser(ledger: Ledger, known: Identity): Promise<boolean> {
  const other = await ledger
    .selectFrom('identities')
    .select('sub')
    .where('email', '=', known.email)
    .where('tokenIssuedAt', '>', known.tokenIssuedAt)
    .executeTakeFirst();
  return other !== undefined;
}
