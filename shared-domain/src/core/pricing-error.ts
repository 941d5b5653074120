export type PricingErrorCode =
  | 'unknown-product'
  | 'no-items'
  | 'missing-quantity'
  | 'missing-secondary-quantity'
  | 'bad-quantity'
  | 'too-many-lines'
  | 'mixed-intervals';

/** Lines that cannot be priced. The message is fit to show to a shopper. */
export class PricingError extends Error {
  override readonly name = 'PricingError';
  readonly code: PricingErrorCode;

  constructor(code: PricingErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
