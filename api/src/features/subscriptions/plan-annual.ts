import {
  billingInterval,
  findProduct,
  tierFor,
  type AnnualPreview,
  type Catalogue,
  type Product,
} from '@aerodeck/shared-domain';
import { sql } from 'kysely';
import { isSameTrainer } from '../../domain/catalogue/same-trainer';
import type { SwitchGroup } from '../../domain/schema/subscription-tables';
import type { PriceBook, Shop } from '../../domain/shop';
import type { AnnualSwitch } from '../../domain/subscriptions/charged-changes';
import { areSameItems, planItems, type Member } from '../../domain/subscriptions/plan-items';
import { anyOf } from '../../platform/database/sql';
import { fingerprintOf } from '../../platform/fingerprint';
import { renewOnly } from './at-paddle';
import { previewCredited, roundingCents } from './charge-once';
import { checkChangeable, type Current } from './owner-change';
import { refuse } from './refusals';

/** The credit for the month shrinks by the minute, so a preview allows for the time to read it. */
const readingMs = 15 * 60_000;

/** Works out a switch to annual and its price. Call it as the owner's change, holding the lease. */
export async function planAnnual(
  shop: Shop,
  { atPaddle, members }: Current,
): Promise<{ preview: AnnualPreview; change: AnnualSwitch }> {
  await checkChangeable(shop, atPaddle);
  const { id: subscriptionId, periodStartsAt, periodEndsAt } = atPaddle;
  if (atPaddle.interval === 'annual') throw refuse('already-annual');
  const renewing = members.filter((member) => member.renewing);
  if (atPaddle.endsAt || renewing.length === 0 || !periodStartsAt || !periodEndsAt) {
    throw refuse('subscription-ending');
  }
  if (renewing.some(({ paidUp }) => !paidUp)) throw refuse('renewal-near');
  await checkMonthStands(shop, renewing);

  const prices = await shop.prices();
  const groups = annualGroups(shop.catalogue, prices, renewing);
  const monthly = planItems(shop.catalogue, prices, renewing);
  // Paddle credits the items that it has, so they must first be the ones that were paid for.
  if (!areSameItems(monthly.items, atPaddle.items)) await renewOnly(shop, atPaddle, renewing);
  const items = groups.map(({ priceId, licenceIds }) => ({ priceId, quantity: licenceIds.length }));
  const paidFor = { id: subscriptionId, items: monthly.items };
  const { net, total, renewsAt } = await previewCredited(shop, paidFor, items);
  if (net <= 0 || !renewsAt) throw refuse('change-refused');

  const amount = groups.reduce((sum, one) => sum + one.unitAmount * one.licenceIds.length, 0);
  const drift = (monthly.amount * readingMs) / (periodEndsAt.getTime() - periodStartsAt.getTime());
  const stopped = members.length - renewing.length;
  const preview = {
    items: groups.map(({ product, title, kind, unitAmount, licenceIds }) => ({
      product,
      title,
      kind,
      quantity: licenceIds.length,
      unitAmount,
    })),
    stopped,
    monthlyAmount: monthly.amount,
    credit: amount - net,
    dueNow: net,
    dueNowWithTax: total,
    dueAtMost: net + Math.ceil(drift) + roundingCents,
    nextPayment: { date: renewsAt.toISOString(), amount },
    fingerprint: fingerprintOf(groups, stopped, periodStartsAt),
  };
  return { preview, change: { subscriptionId, items, groups } };
}

/** Paddle would also give credit for a month whose payment has gone back. */
async function checkMonthStands({ db }: Shop, members: Member[]): Promise<void> {
  const unpaid = await db
    .selectFrom('licences')
    .innerJoin('links', 'links.licenceId', 'licences.id')
    .select('id')
    .where('id', '=', anyOf(members.map(({ licenceId }) => licenceId)))
    .where('state', '=', 'renewing')
    .where(
      sql<boolean>`(standing <> 'good' or paid_until + interval '24 hours' < paid_through + lead_ms * interval '1 ms')`,
    )
    .executeTakeFirst();
  if (unpaid) throw refuse('month-not-paid');
}

function annualGroups(catalogue: Catalogue, prices: PriceBook, members: Member[]): SwitchGroup[] {
  const groups = new Map<Product, Member[]>();
  for (const member of members) {
    const annual = annualPlan(catalogue, findProduct(catalogue, member.product));
    if (!annual) throw refuse('no-annual-plan');
    if (!groups.get(annual)?.push(member)) groups.set(annual, [member]);
  }
  return [...groups].map(([plan, licences]) => {
    const item =
      tierFor(plan, licences.length) ?? plan.items.find(({ frequency }) => frequency === 'annual');
    if (!item) throw refuse('no-annual-plan');
    return {
      product: plan.key,
      title: plan.title,
      kind: plan.kind === 'trainer' ? 'trainer' : 'suite',
      priceId: prices.priceId(item),
      unitAmount: item.amount,
      licenceIds: licences.map(({ licenceId }) => licenceId),
    };
  });
}

/** What renews a licence by the year: the same trainer, or the support of a Suite's aircraft. */
function annualPlan(catalogue: Catalogue, owned: Product | undefined): Product | undefined {
  const renews = (plan: Product): boolean =>
    owned?.kind === 'suite'
      ? plan.kind === 'support-extension' && plan.aircraft === owned.aircraft
      : isSameTrainer(plan, owned);
  return catalogue.products.find((plan) => renews(plan) && billingInterval(plan) === 'annual');
}
