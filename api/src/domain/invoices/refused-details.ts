import { badRequest } from '../../platform/http/problem';
import { PaddleRefusal } from '../../vendors/paddle/errors';

/** Only Paddle can check a VAT number or an address. Any other error comes back as it is. */
export function explainDetails(error: unknown): unknown {
  if (!(error instanceof PaddleRefusal)) return error;
  if (/tax_identifier|vat/i.test(error.message)) {
    const detail = 'This VAT number is not valid for the country. Check it, or leave it empty.';
    return badRequest('bad-tax-number', detail);
  }
  if (/country|postal_code|address_not_suitable/i.test(error.message)) {
    const detail = 'We cannot invoice this address. Check its country and postal code.';
    return badRequest('bad-address', detail);
  }
  return error;
}
