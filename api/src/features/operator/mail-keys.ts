import { findProduct } from '@aerodeck/shared-domain';
import { keysMail, type KeyGroup } from '../../domain/licences/keys-mail';
import { queueMail } from '../../domain/mail/queue-mail';
import { inLedger, type Ledger } from '../../domain/schema/ledger';
import type { Shop } from '../../domain/shop';
import { conflict } from '../../platform/http/problem';
import { identify, licencesOf } from './identify';
import { readLicences } from './read-licences';
import { recordChange } from './record-change';
import type { OperatorLicence, Resending } from './schemas';

export function isInUse({ status }: OperatorLicence): boolean {
  return status !== 'revoked';
}

export function mailKeys(
  ledger: Ledger,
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
  return queueMail(ledger, shop, [keysMail(shop, to, opening, [...groups.values()])]);
}

/** A key only goes to someone who has it today, whoever asks and whoever had it before. */
export function resendKeys(shop: Shop, reference: string, reason: string): Promise<Resending> {
  return inLedger(shop.db, async (ledger) => {
    const subject = await identify(ledger, reference);
    const licences = (await readLicences(ledger, shop, licencesOf(subject))).filter(isInUse);
    if (licences.length === 0)
      throw conflict('no-keys', `There is no key to send for ${reference}.`);

    const recipientOf = ({ owner }: OperatorLicence): string =>
      subject.kind === 'email' ? subject.id : owner;
    const mails: Resending['mails'] = [];
    for (const to of new Set(licences.map(recipientOf))) {
      const own = licences.filter((licence) => recipientOf(licence) === to);
      await mailKeys(
        ledger,
        shop,
        to,
        'We are sending your keys again. They have not changed.',
        own,
      );
      mails.push({ to, keys: own.length });
    }
    await recordChange(
      ledger,
      shop,
      reason,
      licences.map((one) => ({ kind: 'key-resent', email: recipientOf(one), licenceId: one.id })),
    );
    return { mails };
  });
}
