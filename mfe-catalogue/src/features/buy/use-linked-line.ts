import {
  findProduct,
  limits,
  parseQuantity,
  priceLines,
  PricingError,
  readWholeNumber,
  type Catalogue,
  type PricedLine,
  type Product,
  type Quote,
} from '@aerodeck/module-kit/domain';
import { PageError, useQueryText } from '@aerodeck/module-kit';
import { useMemo } from 'react';
import { useParams } from 'react-router-dom';

export interface LinkedLine {
  product: Product;
  line: PricedLine;
  quote: Quote;
  /** The link asks for more than a line may hold, and was priced at the limit. */
  overLimit: boolean;
}

/** Prices what a `/buy` link asks for. A link that cannot be priced leads to the error page. */
export function useLinkedLine(catalogue: Catalogue): LinkedLine {
  const { productSlug = '', quantity, secondaryQuantity } = useParams();
  const addOns = useQueryText()('addOns');
  return useMemo(() => {
    const wanted = parseQuantity(quantity);
    try {
      const quote = priceLines(catalogue, [
        {
          product: productSlug,
          quantity: Math.min(wanted, limits.quantity),
          secondaryQuantity: parseMonths(secondaryQuantity),
          addOns: addOns?.split(','),
        },
      ]);
      const [line] = quote.lines;
      const product = findProduct(catalogue, productSlug);
      if (!line || !product) throw new Error(`Pricing lost the line for ${productSlug}.`);
      return { product, line, quote, overLimit: wanted > limits.quantity };
    } catch (error) {
      throw error instanceof PricingError ? new PageError(error.message) : error;
    }
  }, [catalogue, productSlug, quantity, secondaryQuantity, addOns]);
}

/** Like a quantity, but no month at all is valid. */
function parseMonths(text: string | undefined): number | undefined {
  return text === undefined ? undefined : (readWholeNumber(text) ?? 1);
}
