import {
  findProduct,
  isLicensed,
  monthsLapsed,
  type Catalogue,
  type Licence,
} from '@aerodeck/shared-domain';
import { courseEndOf } from './course-ends';
import { licenceState, type LicenceRow } from './licence-state';

export function describeLicence(
  catalogue: Catalogue,
  licence: LicenceRow,
  now: Date,
): Omit<Licence, 'deviceCount' | 'useToday' | 'transfer'> {
  const product = findProduct(catalogue, licence.product);
  const isGoodSuite = licence.kind === 'suite' && licence.standing === 'good';
  const { status, endsAt, nextPayment, ...state } = licenceState(licence, now);
  const hasLapsed = state.covers === 'use' && state.canExtend;
  const addOns = catalogue.products.filter(
    ({ kind, aircraft }) => isGoodSuite && kind === 'add-on' && aircraft === product?.aircraft,
  );
  return {
    id: licence.id,
    key: licence.key,
    product: licence.product,
    title: product?.title ?? licence.title,
    aircraft: product?.aircraft,
    kind: licence.kind,
    status,
    state: {
      ...state,
      endsAt: endsAt.toISOString(),
      nextPayment: nextPayment && { ...nextPayment, date: nextPayment.date.toISOString() },
    },
    addOns: licence.addOns,
    purchasedAt: licence.purchasedAt.toISOString(),
    paidUntil: licence.paidUntil.toISOString(),
    renews: licence.renews,
    subscriptionId: licence.subscriptionId,
    monthsLapsed: hasLapsed ? monthsLapsed(licence.paidUntil, now) : null,
    availableAddOns: addOns.map(({ key }) => key).filter((key) => !licence.addOns.includes(key)),
    download: product?.download ?? null,
    terms: product && isLicensed(product) ? product.terms : null,
    holder: licence.holderEmail
      ? { email: licence.holderEmail, name: licence.holderName, className: licence.className }
      : null,
    courseEnd: courseEndOf(licence),
  };
}
