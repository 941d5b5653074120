/** Paddle understood the request and did not carry it out. */
export class PaddleRefusal extends Error {
  override readonly name = 'PaddleRefusal';
  readonly code: string;

  constructor(code: string, detail: string) {
    super(`Paddle refused the request (${code}): ${detail}`);
    this.code = code;
  }
}

/** Paddle gave no usable answer. A change may or may not have been made. */
export class PaddleUnavailable extends Error {
  override readonly name: string = 'PaddleUnavailable';
  readonly retryAfterSeconds: number;

  constructor(reason: string, retryAfterSeconds = 10) {
    super(`Paddle is not answering: ${reason}`);
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** The request was not sent, or was turned away unread, so it certainly changed nothing. */
export class PaddleUnreached extends PaddleUnavailable {
  override readonly name = 'PaddleUnreached';
}

/** The shop held the call back, to keep within Paddle's limit. */
export class OverBudget extends PaddleUnreached {
  constructor() {
    super('this share of its rate limit is used up', 30);
  }
}
