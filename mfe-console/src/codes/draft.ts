import { asciiDigits } from '@aerodeck/module-kit/readers';
import { readAmount } from '../refunds/amounts';

/** What the dialog's fields hold. */
export interface Draft {
  code: string;
  kind: 'percent' | 'amount';
  size: string;
  /** Left out for all. */
  products?: string[];
  firstDay: string;
  lastDay: string;
  useLimit: string;
  partner?: string;
}

export const emptyDraft: Draft = {
  ...{ code: '', kind: 'percent', size: '' },
  ...{ firstDay: '', lastDay: '', useLimit: '' },
};

/** In the order of the fields. */
export type Faults = Partial<Record<keyof Draft, string>>;

type Wanted = Pick<Draft, 'code' | 'products' | 'partner'> &
  Partial<Pick<Draft, 'firstDay' | 'lastDay'> & Record<'percent' | 'amount' | 'useLimit', number>>;

/** `wanted` is the request's body, and means something only without faults. */
export function readDraft(draft: Draft): { wanted: Wanted; faults: Faults } {
  const { kind, products, firstDay, lastDay, partner } = draft;
  const code = draft.code.trim();
  // A percentage has two decimals, as euros have.
  const hundredths = readAmount(draft.size, 'EUR') ?? 0;
  const limit = asciiDigits(draft.useLimit).trim();

  const faults: Faults = {};
  if (!/^[a-z0-9][a-z0-9-]{0,31}$/i.test(code)) {
    faults.code = 'Give up to 32 of A-Z, 0-9 and -, starting with a letter or a digit.';
  }
  if (kind === 'percent' && (hundredths < 1 || hundredths > 10_000)) {
    faults.size = 'Give a number from 0.01 to 100, such as 10 or 12.5.';
  }
  if (kind === 'amount' && hundredths < 1) faults.size = 'Give euros, such as 50 or 19.99.';
  if (products?.length === 0) faults.products = 'Choose at least one product.';
  if (lastDay && lastDay < firstDay) faults.lastDay = 'The last day is before the first.';
  if (!/^([1-9]\d*)?$/.test(limit)) faults.useLimit = 'Give a whole number from 1 up, or nothing.';

  const wanted = {
    ...{ code, products, partner },
    ...(kind === 'percent' ? { percent: hundredths / 100 } : { amount: hundredths }),
    firstDay: firstDay || undefined,
    lastDay: lastDay || undefined,
    useLimit: limit ? Number(limit) : undefined,
  };
  return { wanted, faults };
}
