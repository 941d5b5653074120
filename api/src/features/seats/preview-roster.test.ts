import type { RosterPreview } from '@aerodeck/shared-domain';
import { expect, test } from '@jest/globals';
import iconv from 'iconv-lite';
import { asRoster } from '../../testing/roster';
import { products } from '../../testing/test-customer';
import { useShop } from '../../testing/test-shop';
import { sheetXml, workbook } from '../../testing/workbook';

const shop = useShop();
const product = products.trainer;

async function preview(roster: string | Buffer, choices: object = { canChoose: true }) {
  const body = { product, roster: asRoster(roster), ...choices };
  return (await shop.customer()).ask<RosterPreview>('POST /api/seat-assignments/preview', body);
}

const split = expect.stringContaining('may have split the address');

test.each([
  'ann,lee@x.example',
  'bo@x.example\nann,lee@x.example',
  'Bo Li,bo@x.example\nann,lee@x.example\nCy Wu,cy@x.example',
  'bo@x.example, ann,lee@x.example',
  'ann;lee@x.example',
  'Ann Lee ann,lee@x.example',
])('%j gives no key to lee@x.example, and says why', async (roster) => {
  const { students, skipped } = await preview(roster);
  expect(students.map(({ email }) => email)).not.toContain('lee@x.example');
  expect(skipped).toContainEqual(expect.objectContaining({ reason: 'invalid', note: split }));
});

test('rows that may be misread are flagged, until the owner picks the columns', async () => {
  const roster = 'ann,s1@x.example\nbo,s2@x.example\ncy,s3@x.example';
  const { students, flagged } = await preview(roster);
  expect(flagged).toMatchObject([1, 2, 3].map((row) => ({ row, note: split })));
  const columns = { email: 1, name: [0] };
  expect(await preview(roster, { columns })).toMatchObject({ students, flagged: [] });
});

test.each<[string | Buffer, string]>([
  ['Bo Li,bo@x.example\nAnn Lee,ann@x.co,uk', 'may have split the address'],
  ['Name,Email,Notes\nAnn,ann@x.example,"late\nBo,bo@x.example,6 ft 2"', 'quotation mark'],
  [
    workbook({ A: sheetXml([['Email'], ['ann@x.example']]).replace('r="2"', 'r="2" hidden="1"') }),
    'hides this row',
  ],
])('a row that may not be what it seems is flagged (%#)', async (roster, note) => {
  expect((await preview(roster)).flagged).toMatchObject([
    { row: 2, note: expect.stringContaining(note) },
  ]);
});

test('a name that is cut at a comma, or is a number, is flagged', async () => {
  expect(
    await preview('Email,Student\nann@x.example,Lee, Ann\nbo@x.example,S900101'),
  ).toMatchObject({
    students: [{ name: 'Lee' }, expect.not.objectContaining({ name: 'S900101' })],
    flagged: [
      { row: 2, text: 'ann@x.example, Lee, Ann' },
      { row: 3, text: 'bo@x.example, S900101' },
    ],
  });
});

test('of a gradebook only the name and address are kept, and the owner can pick others', async () => {
  const roster = `Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1
"Faro, Ines",11,900101,ines@x.example,ATPL 1,4.50`;
  const { students, reading } = await preview(roster);
  expect(students).toEqual([{ email: 'ines@x.example', name: 'Faro, Ines' }]);
  expect(reading).toMatchObject({ header: { row: 1 }, chosen: { email: 3, name: [0] } });
  expect(reading.columns[4]).toEqual({ index: 4, heading: 'Section', example: 'ATPL 1' });
  const picked = await preview(roster, { columns: { email: 3, name: [] } });
  expect(picked.students).toEqual([{ email: 'ines@x.example' }]);
});

test('two columns of addresses are a question, which a choice answers', async () => {
  const roster = 'Work email,Home email\nw@x.example,h@x.example';
  expect(await preview(roster)).toMatchObject({
    students: [],
    question: expect.stringContaining('Both "Work email" and "Home email"'),
    reading: { columns: [{ index: 0 }, { index: 1 }] },
  });
  const { students } = await preview(roster, { columns: { email: 1, name: [] } });
  expect(students).toEqual([{ email: 'h@x.example' }]);
});

test('a sheet without a header is named as left out, and can be chosen', async () => {
  const roster = workbook({ '3A': [['Email'], ['a@x.example']], '3B': [['b@x.example']] });
  expect((await preview(roster)).reading).toMatchObject({ sheets: ['3A', '3B'], sheet: '3A' });
  expect((await preview(roster, {})).skipped).toMatchObject([{ text: 'All of the sheet "3B"' }]);
  expect((await preview(roster, { sheet: '3B' })).students).toEqual([{ email: 'b@x.example' }]);
});

test('the preview names the encoding, and reads the names in another', async () => {
  const roster = iconv.encode('Jiří Dvořáček,jiri@x.example', 'windows-1250');
  expect((await preview(roster)).reading.encoding).toBe('windows-1252');
  expect(await preview(roster, { encoding: 'windows-1250' })).toMatchObject({
    students: [{ name: 'Jiří Dvořáček' }],
    reading: { encoding: 'windows-1250' },
  });
});

test('text that is taken for binary data is read once its encoding is chosen', async () => {
  const roster = Buffer.from('ann@x.example\x01\x02');
  expect((await preview(roster)).question).toContain('choose its encoding');
  expect((await preview(roster, { encoding: 'utf-8' })).students).toHaveLength(1);
});

test('`class b` joins `Class B`', async () => {
  const owner = await shop.customer();
  await owner.buy({ product, quantity: 2 });
  for (const className of ['Class B', 'class b']) {
    const students = [{ email: `${className[0] === 'C' ? 'ann' : 'bo'}@x.example` }];
    await owner.ask('POST /api/seat-assignments', { product, students, className });
  }
  const classes = (await owner.licences()).map(({ holder }) => holder?.className);
  expect(classes).toEqual(['Class B', 'Class B']);
  expect((await owner.ask('GET /api/licences?className=CLASS+B')).licences).toHaveLength(2);
  expect((await owner.call('GET /api/seats.csv?className=class+b')).body).toContain('bo@x.example');
  expect(await owner.ask('POST /api/seat-releases', { className: 'class b' })).toEqual({
    released: 2,
  });
});
