import { findProduct } from '@aerodeck/shared-domain';
import { customersAt } from '../../domain/customers/customers';
import type { Locked } from '../../domain/customers/lock-customers';
import { keysMail, type KeyGroup } from '../../domain/licences/keys-mail';
import { queueMail } from '../../domain/mail/queue-mail';
import type { Shop } from '../../domain/shop';
import { conflict } from '../../platform/http/problem';
import { identify, licencesOf } from './identify';
import { withLicences } from './read-licences';
import { recordChange } from './record-change';
import type { OperatorLicence, Resending } from './schemas';

export function isInUse({ status }: OperatorLicence): boolean {
  return status !== 'revoked';
}

export function mailKeys(
  tx: Locked,
  shop: Shop,
  to: string,
  opening: string,
  licences: readonly OperatorLicence[],
): Promise<void> {
  const groups = new Map<string, KeyGroup>();
  for (const { product, key } of licences) {
    const { title = product, download } = findProduct(shop.catalogue, product) ?? {};
    const group = groups.get(product) ?? { title, download, keys: [] };
    group.keys.push(key);
    groups.set(product, group);
  }
  return queueMail(tx, shop, [keysMail(shop, to, opening, [...groups.values()])]);
}

/** A key only goes to someone who has it today, whoever asks and whoever had it before. */
export async function resendKeys(
  shop: Shop,
  reference: string,
  reason: string,
): Promise<Resending> {
  const subject = await identify(shop.db, reference);
  return withLicences(shop, licencesOf(subject), async (tx, all) => {
    const licences = all.filter(isInUse);
    if (licences.length === 0)
      throw conflict('no-keys', `There is no key to send for ${reference}.`);

    const recipientOf = ({ owner }: OperatorLicence): string =>
      subject.kind === 'email' ? subject.id : owner;
    const mails: Resending['mails'] = [];
    for (const to of new Set(licences.map(recipientOf))) {
      const own = licences.filter((licence) => recipientOf(licence) === to);
      await mailKeys(tx, shop, to, 'We are sending your keys again. They have not changed.', own);
      mails.push({ to, keys: own.length });
    }
    const at = await customersAt(tx, licences.map(recipientOf));
    await recordChange(
      tx,
      shop,
      reason,
      licences.map((one) => ({
        kind: 'key-resent',
        customerId: at(recipientOf(one)).id,
        licenceId: one.id,
      })),
    );
    return { mails };
  });
}
