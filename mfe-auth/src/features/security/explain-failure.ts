import { ApiError } from '@aerodeck/module-kit/request';
import { messageOf } from '../../session/identity-errors';
import { isExplainedRefusal } from '../forms/explained-refusal';
import { phraseFor } from '../languages/phrases';

/** A refusal that the page has worded itself. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

/** The failure goes away with a fresh sign-in, and not by trying again. */
export function needsSignIn(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 401 || error.code === 'sign-in-too-old');
}

export function explainFailure(error: unknown): string {
  const isOurs = error instanceof Refusal || error instanceof ApiError;
  return isOurs ? error.message : phraseFor(messageOf(error), isExplainedRefusal(error));
}
