import { formatPrice } from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import { emailOf } from '../domain/customers/customers';
import { recordHistory } from '../domain/history/record-history';
import { addGrants } from '../domain/licences/issue-licences';
import { setProduct } from '../domain/licences/set-product';
import { intoAccount } from '../domain/licences/keys-mail';
import { queueMail } from '../domain/mail/queue-mail';
import type { Payment } from '../domain/payments/read-payment';
import { selectRows } from '../domain/schema/rows';
import type { Locked } from '../domain/schema/tables';
import type { Shop } from '../domain/shop';
import { awaiting, endChange } from '../domain/subscriptions/charged-changes';
import { endLinks, moveLinks } from '../domain/subscriptions/links';
import { areSameItems } from '../domain/subscriptions/plan-items';
import { requestSync } from '../domain/subscriptions/sync-queue';
import { anyOf } from '../platform/database/sql';
import { formatDay } from '../platform/time';

/** Gives the year to the licences of the switch that a charge was for. False where there is none. */
export async function applyAnnualSwitch(
  tx: Locked,
  shop: Shop,
  payment: Payment,
): Promise<boolean> {
  const { periodEndsAt: paidThrough, paidAt: at } = payment;
  // The credit for the rest of the month comes as lines of negative quantity.
  const charged = payment.lines.filter(({ quantity }) => quantity > 0);
  const asked = tx.selectFrom('annualSwitches').selectAll().where(awaiting(payment, shop.now()));
  const switches = await asked.orderBy('createdAt', 'desc').execute();
  const change = switches.find(({ items }) => areSameItems(items, charged));
  if (!change || !paidThrough) return false;

  const { subscriptionId, groups } = change;
  for (const group of groups) {
    const lineId = charged.find(({ priceId }) => priceId === group.priceId)?.id;
    const links = await moveLinks(tx, subscriptionId, group, { lineId, paidThrough });
    await addGrants(
      tx,
      links.map(({ licenceId, leadMs }) => ({
        licenceId,
        kind: 'period',
        lineId,
        endsAt: new Date(paidThrough.getTime() + leadMs),
      })),
    );
    if (group.kind === 'trainer') await setProduct(tx, group.licenceIds, group);
  }
  // The year was not paid for the stopped ones, so resuming them must not be free.
  const moved = anyOf(groups.flatMap(({ licenceIds }) => licenceIds));
  await endLinks(tx, sql`subscription_id = ${subscriptionId} and not licence_id = ${moved}`, at);
  await endChange(tx, { table: 'annualSwitches', id: change.id }, 'done', payment.id);
  await requestSync(tx, [subscriptionId]);

  const { ownerId, orderId, email } = await selectRows(tx, 'subscriptions', { id: subscriptionId })
    .select(emailOf('ownerId').as('email'))
    .executeTakeFirstOrThrow();
  const entry = { at, actorName: change.askedBy, customerId: ownerId, orderId, subscriptionId };
  await recordHistory(tx, [
    { ...entry, kind: 'switched-to-annual', actor: 'customer', detail: { paymentId: payment.id } },
  ]);
  const euros = (cents: number): string => formatPrice(cents, 'en-GB');
  const amount = groups.reduce((sum, one) => sum + one.unitAmount * one.licenceIds.length, 0);
  const paragraphs = [
    `You now pay once a year for ${groups.map((one) => `${one.licenceIds.length} × ${one.title}`).join(' and ')}. Your keys stay the same.`,
    `You paid ${euros(payment.net)} plus VAT for the first year, after a credit for the rest of the month.`,
    `The next renewal is on ${formatDay(paidThrough)}: ${euros(amount)} plus VAT. You can cancel it in your account at any time.`,
    ...intoAccount(shop, 'See your subscription', '/subscriptions'),
  ];
  await queueMail(tx, shop, [
    { to: email, subject: 'Your subscription is now annual', paragraphs },
  ]);
  return true;
}
