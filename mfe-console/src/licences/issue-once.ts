import { randomId } from '@aerodeck/module-kit/checkout';
import type { SignedRequest } from '@aerodeck/module-kit/data';
import type { AnswerOf, BodyOf } from '@aerodeck/module-kit/domain';
import { ApiError } from '@aerodeck/module-kit/request';

export type Issued = AnswerOf<'POST /api/admin/licences/issue'>;

/** Outside React, so that closing the dialog after a lost reply and starting again doubles nothing. */
let unanswered: string | undefined;

/** Sends the same `requestId` until the shop has said what it issued for it. */
export async function issueOnce(
  request: SignedRequest,
  gift: BodyOf<'POST /api/admin/licences/issue'>,
): Promise<Issued> {
  unanswered ??= randomId().replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  try {
    const body = { ...gift, requestId: unanswered };
    const issued = await request('POST /api/admin/licences/issue', { body });
    unanswered = undefined;
    return issued;
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== 'issued-already') throw error;
    unanswered = undefined;
    throw new ApiError(error.status, `${error.message} Confirm again to issue these as well.`);
  }
}
