import { customerAt } from '../../domain/customers/customers';
import { readDownloads } from '../../domain/downloads/read-downloads';
import type { Acting } from '../../domain/history/acting';
import { groupKeys, keysMail } from '../../domain/licences/keys-mail';
import { queueMail } from '../../domain/mail/queue-mail';
import type { Locked } from '../../domain/schema/tables';
import type { Shop } from '../../domain/shop';
import { conflict } from '../../platform/http/problem';
import { identify, relatedTo } from './identify';
import { withLicences } from './read-licences';
import { recordChange, type Change } from './record-change';
import type { OperatorLicence, Resending } from './schemas';

export function isInUse({ status }: OperatorLicence): boolean {
  return status !== 'revoked';
}

export async function mailKeys(
  tx: Locked,
  shop: Shop,
  to: string,
  opening: string,
  licences: readonly OperatorLicence[],
): Promise<void> {
  const groups = groupKeys(shop, await readDownloads(shop, tx), licences);
  await queueMail(tx, shop, [keysMail(shop, to, opening, groups)]);
}

/** A key only goes to someone who has it today, whoever asks and whoever had it before. */
export async function resendKeys(shop: Shop, reference: string, by: Acting): Promise<Resending> {
  const subject = await identify(shop.db, reference);
  return withLicences(shop, relatedTo(subject).licences, async (tx, all) => {
    const licences = all.filter(isInUse);
    if (licences.length === 0)
      throw conflict('no-keys', `There is no key to send for ${reference}.`);

    const recipientOf = ({ owner }: OperatorLicence): string =>
      subject.kind === 'email' ? subject.id : owner;
    const done: Change[] = [];
    const mails: Resending['mails'] = [];
    for (const to of new Set(licences.map(recipientOf))) {
      const own = licences.filter((licence) => recipientOf(licence) === to);
      await mailKeys(tx, shop, to, 'We are sending your keys again. They have not changed.', own);
      mails.push({ to, keys: own.length });
      const { id: customerId } = await customerAt(tx, to);
      for (const { id } of own) done.push({ kind: 'key-resent', customerId, licenceId: id });
    }
    await recordChange(tx, shop, by, done);
    return { mails };
  });
}
