import {
  findProduct,
  isLicensed,
  type Catalogue,
  type LicensedProduct,
  type Product,
} from '@aerodeck/shared-domain';
import { lookupKey, readKnownAddress } from '@aerodeck/shared-domain/readers';
import { plainText } from '../../platform/http/schemas';
import { readDate, type DateHints } from '../../platform/spreadsheets/read-date';
import { readAddressCell } from '../../platform/spreadsheets/read-mailbox';
import { comparableHeading, isSpreadsheetError } from '../../platform/spreadsheets/sheet';
import type { Column } from './columns';

/** A licence as a row of the file describes it. */
export interface LicenceEntry {
  row: number;
  key: string;
  lookupKey: string;
  product: LicensedProduct;
  ownerEmail: string;
  purchasedAt: Date;
  paidUntil: Date;
  addOns: string[];
  restriction: 'suspended' | 'revoked' | null;
  holderEmail: string | null;
  holderName: string | null;
  className: string | null;
  subscriptionId: string | null;
  priceId: string | null;
}

export type RowReader = (
  row: number,
  cell: (column: Column) => string,
  isKeyNumeric: boolean,
) => LicenceEntry | string[];

const restrictions = new Map<string, LicenceEntry['restriction']>([
  ['', null],
  ['active', null],
  ['expired', null],
  ['suspended', 'suspended'],
  ['revoked', 'revoked'],
]);

/** What people and databases write for nothing. */
const nothing = /^(-|–|—|n\/a|none|null|\\N)$/i;

/** The reader gives a row's licence, or all that is wrong with the row. */
export function createRowReader(catalogue: Catalogue, dates: DateHints): RowReader {
  const byTitle = new Map(catalogue.products.map((one) => [comparableHeading(one.title), one]));
  const find = (name: string): Product | undefined =>
    findProduct(catalogue, name) ?? byTitle.get(comparableHeading(name));

  return (row, rawCell, isKeyNumeric) => {
    const faults: string[] = [];
    const cell = (column: Column): string => rawCell(column).replace(nothing, '');
    function fault(column: Column, problem: string): undefined {
      const text = cell(column);
      faults.push(text ? `${column} "${text.slice(0, 100)}" ${problem}` : `${column} is empty`);
    }
    function address(column: Column): string | undefined {
      return (
        readAddressCell(cell(column), readExportedAddress)?.email ??
        fault(column, 'is not an e-mail address')
      );
    }
    function date(column: Column): Date | undefined {
      const read = readDate(cell(column), dates);
      if (read instanceof Date) return read;
      return fault(column, read === 'invalid' ? 'is not a date' : ambiguousDate);
    }
    function addOnsOf(product: LicensedProduct): string[] {
      const keys = product.kind === 'suite' ? [...product.includedAddOns] : [];
      if (cell('add_ons').length > 500) return fault('add_ons', 'is too long') ?? [];
      const names = cell('add_ons')
        .split(/[,;|+]/)
        .map((name) => name.trim());
      for (const name of names
        .flatMap((one) => (find(one) ? one : one.split(' ')))
        .filter(Boolean)) {
        const addOn = find(name);
        const fits = product.kind === 'suite' && addOn?.aircraft === product.aircraft;
        if (fits && addOn.kind === 'add-on') keys.push(addOn.key);
        else
          fault('add_ons', `names "${name.slice(0, 50)}", which is no add-on for ${product.key}`);
      }
      return [...new Set(keys)].sort();
    }

    const key = cell('key');
    if (/^\d([.,]\d+)?E\+\d+$/i.test(key)) {
      fault('key', 'is a number that a spreadsheet has rounded: format the column as text');
    } else if (isSpreadsheetError(key)) {
      fault('key', 'is a formula that has no result');
    } else if (isKeyNumeric) {
      fault('key', 'is stored as a number, which loses leading zeros: format the column as text');
    } else if (!/^[!-~]{1,100}$/.test(lookupKey(key)) || key.length > 200) {
      fault('key', 'must be 1 to 100 letters, digits and punctuation marks');
    }
    const ownerEmail = address('email');
    const named = find(cell('product'));
    const product =
      named && isLicensed(named)
        ? named
        : fault('product', 'is no Suite or trainer in the catalogue');
    const [purchasedAt, paidUntil] = [date('purchased'), date('support_until')];
    if (purchasedAt && paidUntil && paidUntil < purchasedAt) {
      fault('support_until', 'is before the purchase');
    }
    const addOns = product ? addOnsOf(product) : [];
    const restriction = restrictions.get(cell('status').toLowerCase());
    if (restriction === undefined) fault('status', 'is not active, expired, suspended or revoked');
    const holderEmail = (cell('holder') && address('holder')) || null;
    if (holderEmail && product?.kind === 'suite')
      fault('holder', 'cannot hold a Suite, only a seat');
    for (const [column, prefix] of [
      ['subscription_id', 'sub'],
      ['price_id', 'pri'],
    ] as const) {
      if (cell(column) && !isPaddleId(cell(column), prefix)) {
        fault(column, `is not a Paddle id, which is ${prefix}_ and 26 letters and digits`);
      }
    }
    if (restriction === 'revoked' && cell('subscription_id')) {
      fault('subscription_id', 'would renew a revoked licence');
    }

    if (!ownerEmail || !product || !purchasedAt || !paidUntil || faults.length > 0) return faults;
    return {
      row,
      key,
      lookupKey: lookupKey(key),
      product,
      ownerEmail,
      purchasedAt,
      paidUntil,
      addOns,
      restriction: restriction ?? null,
      holderEmail,
      holderName: (holderEmail && cell('holder_name')) || null,
      className: (holderEmail && plainText(cell('class').slice(0, 100))) || null,
      subscriptionId: cell('subscription_id').toLowerCase() || null,
      priceId: cell('price_id').toLowerCase() || null,
    };
  };
}

/** An export has addresses that the rule for new ones refuses. `checkNewLicences` applies it. */
function readExportedAddress(text: string): string | undefined {
  const address = readKnownAddress(text);
  return /^[^@]+@[^@]+$/.test(address) ? address : undefined;
}

const ambiguousDate =
  'is ambiguous: day and month cannot be told apart, so add --date-order dmy or --date-order mdy';

function isPaddleId(text: string, prefix: string): boolean {
  return /^(\w+)_[a-z\d]{26}$/.exec(text.toLowerCase())?.[1] === prefix;
}
