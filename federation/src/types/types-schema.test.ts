import { expect, test } from '@jest/globals';
import { comparer } from './compare';
import { unpack } from './pack';
import { typesSchema } from './types-schema';

const record = (table, top = table.length - 1) => ({
  exports: { a: top },
  imports: {},
  gives: {},
  takes: {},
  requests: {},
  answers: {},
  table,
});
const chain = (length, end, link) => [
  { list: end },
  ...Array.from({ length }, (_, index) => link(index)),
];

test.each([
  ['a shape that is not in the table', record([], 3)],
  ['a shape that holds itself', record([{ list: 0 }])],
  ['a shape that nests too deep', record(chain(150, 'string', (before) => ({ list: before })))],
])('a record with %s is refused', (_, types) => {
  expect(typesSchema.safeParse(types).error?.issues[0].message).toContain('a type is missing');
});

test('a shape that is reached in 2^60 ways is compared, and its fault is told once a field', () => {
  const [used, offered] = ['string', 'number'].map((end) => {
    const table = chain(60, end, (before) => ({ fields: { left: before, right: before } }));
    return unpack(typesSchema.parse(record(table))).exports.a;
  });
  expect(comparer({})(used, offered, 'in').map(({ path, fault }) => [path.at(-2), fault])).toEqual([
    ['.left', 'is number, where string is expected'],
    ['.right', 'is number, where string is expected'],
  ]);
});
