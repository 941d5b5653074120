import { ApiError } from '@aerodeck/module-kit/request';
import { isExplainedRefusal, messageOf } from '../../session/identity-errors';
import { phraseFor } from '../languages/phrases';

/** A refusal that the page has worded itself. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

export function explainFailure(error: unknown): string {
  const isOurs = error instanceof Refusal || error instanceof ApiError;
  return isOurs ? error.message : phraseFor(messageOf(error), isExplainedRefusal(error));
}
