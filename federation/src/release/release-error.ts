/** A refusal or a fault of the store, with a message that says what to do. */
export class ReleaseError extends Error {
  override readonly name = 'ReleaseError';
}

/** A stored file that is missing, or differs from its manifest. */
export class DamagedFileError extends ReleaseError {}

/** The store or the shop did not answer, so a change may or may not have been made. */
export class NoAnswerError extends ReleaseError {}
