import {
  inKeyAlphabet,
  keyAlphabet,
  lookupKey,
  readKnownAddress,
  spellings,
  storedAddress,
} from '@aerodeck/shared-domain/readers';
import { sql, type RawBuilder } from 'kysely';
import { anyOf } from '../../platform/database/sql';
import { oneSlipFrom } from './one-slip';
import { from, type Source } from './sources';

// Every condition here has an index, so that a search does not slow down as the shop grows.

const [letters, digits] = ['abcdefghijklmnopqrstuvwxyz', '0123456789'];
const uuid = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
/** Anything shorter turns up by chance in keys and ids, and is one typo from too much. */
const shortest = { key: 5, order: 6, invoice: 4, slip: 4 };
/** The typos of a text grow with the square of its length. */
const longestSlip = 80;

const bareNumber = (typed: string): string => typed.replace(/^#\s*/, '');
const keysOf = (typed: string): string[] => [lookupKey(typed), inKeyAlphabet(typed) ?? ''];

/** What is pasted from a mail or from the console comes with a name or a label. */
export function withoutLabel(pasted: string): string {
  const label =
    /^(?:(?:licen[cs]e )?key|order|invoice|quote)(?: (?:number|no\.?))?[\s:…]+(?=\S{4})/i;
  return /<([^\s<>]+@[^\s<>]+)>/.exec(pasted)?.[1] ?? pasted.replace(label, '').replace(/^…/, '');
}

/** The whole of an address, key or number. */
export function whole(typed: string): Source[] {
  if (typed.includes('@')) return addressed([storedAddress(typed), readKnownAddress(typed)]);
  const number = bareNumber(typed);
  const id = number.toLowerCase();
  return [
    ...keyed(keysOf(typed)),
    ...numbered([number, id]),
    from.orders(sql`transaction_id = ${id}`),
    from.invoices(sql`id = ${id}`),
    from.subscriptions(sql`id = ${id}`),
    from.unpaidInvoices(sql`(id = ${id} or lower(invoice_number) = ${id}) and status <> 'paid'`),
    from.purchaseOrders(sql`lower(purchase_order) = lower(${typed})`),
    from.quotations(sql`seq = ${/^q-?(\d{1,15})$/.exec(id)?.[1] ?? null}`),
  ];
}

/** Words that are all in an address or a name, part of a key or invoice number, or an order's start. */
export function parts(typed: string): Source[] {
  if (typed.includes('@')) return [from.addresses(contains('email', [readKnownAddress(typed)]))];
  const hasWords = (column: string): RawBuilder<unknown> =>
    allOf(
      typed.split(' ').map((word) => contains(column, [word.toLowerCase(), ...spellings(word)])),
    );
  const sources = [from.addresses(hasWords('email')), from.names(hasWords('holder_words'))];

  const keys = keysOf(typed).filter(({ length }) => length >= shortest.key);
  if (keys.length > 0) sources.push(from.keys(contains('lookup_key', keys)));
  const number = bareNumber(typed);
  if (number.length >= shortest.invoice && /\d/.test(number)) {
    sources.push(from.invoices(contains('invoice_number', [number, number.toUpperCase()])));
  }
  const start = number.replaceAll('-', '');
  if (start.length >= shortest.order && /^[\da-f]{1,32}$/i.test(start)) {
    sources.push(
      from.orders(sql`id between ${start.padEnd(32, '0')} and ${start.padEnd(32, 'f')}`),
    );
  }
  return sources;
}

/** What is one typo away: a whole address, key or number, or each word of a name or address. */
export function slips(typed: string): Source[] {
  if (typed.length < shortest.slip || typed.length > longestSlip) return [];
  if (typed.includes('@')) {
    return addressed(oneSlipFrom(readKnownAddress(typed), `${letters}${digits}.-_+'`));
  }
  const words = spellings(typed)[0]?.match(/[\p{L}\p{M}]+/gu) ?? [];
  const hasWords = (list: RawBuilder<unknown>): RawBuilder<unknown> =>
    allOf(
      words.map((word) => {
        const near = word.length < shortest.slip ? [] : oneSlipFrom(word, letters);
        return sql`${list} && ${[word, ...near]}::text[]`;
      }),
    );
  if (/\d/.test(typed)) {
    return [
      ...keyed(oneSlipFrom(inKeyAlphabet(typed) ?? lookupKey(typed), keyAlphabet)),
      ...numbered(oneSlipFrom(bareNumber(typed).toLowerCase(), `${digits}abcdef-`)),
    ];
  }
  if (words.length === 0) return [];
  return [
    from.addresses(hasWords(sql`regexp_split_to_array(email, '[^a-z]+')`)),
    from.names(
      sql`holder_words is not null and ${hasWords(sql`string_to_array(holder_words, ' ')`)}`,
    ),
  ];
}

/** The same mailbox at any domain and with any `+tag`, for what is more than one typo away. */
export function sameMailbox(typed: string): Source[] {
  const [mailbox = '', domain] = readKnownAddress(typed).split(/(?:\+[^@]*)?@/);
  if (!domain || mailbox.length < shortest.slip) return [];
  return ['@', '+'].map((next) => from.addresses(like('email', `${literal(mailbox)}${next}%`)));
}

const addressed = (addresses: string[]): Source[] => [
  from.addresses(sql`email = ${anyOf(addresses)}`),
  from.formerAddresses(
    sql`former_emails <> '{}' and former_emails && ${addresses}::text[] and former = ${anyOf(addresses)}`,
  ),
];

const keyed = (keys: string[]): Source[] =>
  [from.keys, from.replacedKeys].map((source) => source(sql`lookup_key = ${anyOf(keys)}`));

const numbered = (numbers: string[]): Source[] => [
  from.orders(sql`id = ${anyOf(numbers.filter((number) => uuid.test(number)))}`),
  from.invoices(sql`invoice_number = ${anyOf(numbers)}`),
];

const allOf = (conditions: RawBuilder<unknown>[]): RawBuilder<unknown> =>
  sql.join(conditions, sql` and `);

const literal = (text: string): string => text.replace(/[\\%_]/g, '\\$&');

/** The trigram indexes are on this expression. */
const like = (column: string, pattern: string): RawBuilder<unknown> =>
  sql`${sql.ref(column)} || '' like ${pattern}`;

/** A space in a spelling stood for a dash, and matches anything. */
function contains(column: string, texts: string[]): RawBuilder<unknown> {
  const patterns = [...new Set(texts)]
    .filter((text) => text.trim())
    .map((text) => like(column, `%${literal(text).replaceAll(' ', '%')}%`));
  return sql`(${sql.join([...patterns, sql`false`], sql` or `)})`;
}
