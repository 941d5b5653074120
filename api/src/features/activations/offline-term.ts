import { sql } from 'kysely';
import { isUnpaid } from '../../domain/invoices/read-invoices';
import { licenceState, type LicenceRow } from '../../domain/licences/licence-state';
import type { Db } from '../../domain/schema/tables';
import { graceDays } from '../../domain/subscriptions/renewal-terms';
import { anyOf } from '../../platform/database/sql';
import { addDays } from '../../platform/time';
import { refuse } from './refusals';
import type { FileOutcome } from './schemas';

export type OfflineTerm = {
  until: Date;
  endsWith: NonNullable<FileOutcome['activation']>['endsWith'];
};

/**
 * For each licence that has time from an unpaid invoice, how long it is trusted: through what was
 * paid for, or the invoice's due date and a seat's grace. A cancellation could not reach its token.
 */
export async function readTrustedUntil(db: Db, ids: string[]): Promise<Map<string, Date>> {
  const { rows } = await sql<{ licenceId: string; dueAt: Date; paidUntil: Date | null }>`
    select grants.licence_id, min(invoices.due_at) filter (where ${isUnpaid}) as due_at,
      max(grants.ends_at) filter (
        where coalesce(invoices.status, 'paid') = 'paid' and payment_lines.refunded is not true
      ) as paid_until
    from grants
    left join payment_lines on payment_lines.id = grants.line_id
    left join invoice_lines on invoice_lines.id = grants.line_id
    left join invoices on invoices.id = invoice_lines.invoice_id
    where grants.licence_id = ${anyOf(ids)}
    group by grants.licence_id having bool_or(${isUnpaid})
  `.execute(db);
  return new Map(
    rows.map(({ licenceId, dueAt, paidUntil }) => {
      const lastChance = addDays(dueAt, graceDays('trainer', false));
      return [licenceId, paidUntil && paidUntil > lastChance ? paidUntil : lastChance];
    }),
  );
}

/** When an offline token given now ends, and why then. */
export function offlineTerm(
  licence: LicenceRow,
  trustedUntil: Date | undefined,
  now: Date,
): OfflineTerm {
  if (trustedUntil && trustedUntil <= now) throw refuse('invoice-unpaid');
  const { endsAt, inGrace } = licenceState(licence, now);
  const { courseEndsAt } = licence;
  let term: OfflineTerm = { until: endsAt, endsWith: inGrace ? 'grace' : 'paid-period' };
  if (trustedUntil && trustedUntil < term.until) {
    term = { until: trustedUntil, endsWith: 'unpaid-invoice' };
  }
  if (courseEndsAt && courseEndsAt < term.until) term = { until: courseEndsAt, endsWith: 'course' };
  return term;
}
