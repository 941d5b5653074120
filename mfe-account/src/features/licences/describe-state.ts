import { formatPrice, type Licence } from '@aerodeck/module-kit/domain';
import { formatDate, formatLastDay } from '@aerodeck/module-kit/ui';

/** The end and the next payment, under their labels. A revoked licence has neither. */
export function stateFacts(licence: Licence): Record<string, string | undefined> {
  const { endsAt, nextPayment, periodRefunded, byInvoice } = licence.state;
  if (licence.status === 'revoked') return {};
  const end = { [endLabel(licence)]: formatLastDay(endsAt) };
  if (!nextPayment) return { ...end, Renewal: 'Off' };
  const [amount, date] = [formatPrice(nextPayment.amount), formatDate(nextPayment.date)];
  if (nextPayment.overdue) return { ...end, Overdue: `${amount} plus VAT, since ${date}` };
  return {
    ...end,
    Renewal: periodRefunded ? undefined : byInvoice ? 'By invoice' : 'Automatic',
    'Next payment': `${amount} plus VAT on ${date}`,
  };
}

function endLabel({ kind, status, state, subscriptionId }: Licence): string {
  if (status === 'suspended') return 'Paid until';
  if (kind === 'suite') return state.covers === 'use' ? 'Support ended on' : 'Support until';
  // Days of grace go with their subscription, so without one only the paid time is known.
  if (status === 'expired') return subscriptionId ? 'Ended on' : 'Was paid until';
  return state.inGrace ? 'Works until' : 'Paid until';
}

/** Why, and what comes next, where the dates alone would puzzle. */
export function explainState({ kind, status, state }: Licence): string | undefined {
  if (status === 'revoked') return 'This key no longer works.';
  if (status === 'suspended') return 'This key cannot be activated until the suspension is lifted.';
  const comesBack = kind === 'suite' ? 'Support starts again' : 'The same key works again';
  if (state.byInvoice && (state.inGrace || state.nextPayment?.overdue)) {
    return state.covers === 'use-and-updates'
      ? 'Its renewal has been invoiced. Pay the invoice to keep it going.'
      : `Its renewal has been invoiced. ${comesBack} once that is paid.`;
  }
  if (state.nextPayment?.overdue) {
    return state.covers === 'use-and-updates'
      ? 'Its renewal could not be charged. Update your card to keep it going.'
      : `Its renewal could not be charged. ${comesBack} once that is paid.`;
  }
  if (state.periodRefunded) {
    return `Its last renewal was refunded. ${comesBack} with the next payment.`;
  }
  if (state.inGrace || (state.nextPayment && state.covers === 'use'))
    return 'Its renewal is being collected.';
  if (status === 'expired') return 'This key has stopped working. It works again once renewed.';
  if (state.covers === 'use') return 'The Suite keeps working, but gets no newer updates.';
  return undefined;
}

/** The next payment in few words, for a list. */
export function describePayment({ state: { nextPayment } }: Licence): string {
  if (!nextPayment) return 'Does not renew';
  const [amount, date] = [formatPrice(nextPayment.amount), formatDate(nextPayment.date)];
  return nextPayment.overdue ? `${amount} overdue since ${date}` : `${amount} on ${date}`;
}

/** The end with its label, as in "Paid until 3 May 2027". */
export function describeEnd(licence: Licence): string {
  return `${endLabel(licence)} ${formatLastDay(licence.state.endsAt)}`;
}
