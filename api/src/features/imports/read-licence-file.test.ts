import { expect, test } from '@jest/globals';
import iconv from 'iconv-lite';
import { loadCatalogue } from '../../domain/catalogue/load-catalogue';
import { catalogueFile } from '../../testing/test-shop';
import { sheetXml, workbook } from '../../testing/workbook';
import { readMapping } from './columns';
import { readLicenceFile, type FileOptions } from './read-licence-file';

const catalogue = await loadCatalogue(catalogueFile);
const header = 'key,email,product,purchased,support_until,add_ons';
const clean = `${header}
0071-KD82,ann@example.com,aerodeck-suite-b737-annual,2020-05-18,2024-05-06,hud
7200000000000001,bo@example.com,aerodeck-suite-a320-neoandceo-annual,2022-09-06,2029-09-06,
`;
const saved = `Kunden – Übersicht

Add-Ons;E-Mail ;Licence Key;Product;Purchase date;Support until;Notes
Head-up Display; Ann Müller <ANN@Example.com>;="0071-KD82";B737-NC-SUITE;18.05.2020;6.5.2024;"a
note"
;;;;;;
NEO;bo@example.com;'7200000000000001;Aerodeck A320 Suite (neo and ceo);44810;06.09.2029
`;
const rows = clean
  .trim()
  .split('\n')
  .map((line) => line.split(','));
const typed = rows.map((cells) =>
  cells.map((cell) => (/^20..-/.test(cell) ? new Date(cell) : cell)),
);

function read(file: string | Buffer, options: Partial<FileOptions> = {}) {
  return readLicenceFile(Buffer.from(file), catalogue, { mapping: {}, ...options }, async () => {});
}

test.each<[string, string | Buffer, Partial<FileOptions>?]>([
  ['clean', clean],
  ['saved by a spreadsheet', `\ufeff${saved}`],
  ['in Windows-1252', iconv.encode(saved, 'win1252')],
  ['in UTF-16 with tabs', iconv.encode(saved.replaceAll(';', '\t'), 'utf16')],
  ['with American dates', clean.replace(/(20\d\d)-(\d\d)-(\d\d)/g, '$2/$3/$1')],
  ['copied from a terminal', clean.replace('0071-KD82', '\x1b[32m$&\x1b[0m')],
  ['joined from two', clean.replace('\n72', `\n${header}\n72`)],
  ['a workbook', workbook({ Notes: [['Read me']], Licences: [['Customers'], [], ...typed] })],
  ['a chosen sheet', workbook({ Old: typed.slice(0, 2), New: typed }), { sheet: 'new' }],
  [
    'mapped',
    clean.replace('key,email', 'Nº,Käufer'),
    { mapping: readMapping(['key=nº', 'E-mail=Käufer']) },
  ],
])('a file that is %s gives the same licences', async (_, file, options = {}) => {
  expect(await read(file, options)).toMatchObject({
    errors: [],
    entries: [
      {
        key: '0071-KD82',
        ownerEmail: 'ann@example.com',
        product: { key: 'aerodeck-suite-b737-annual' },
        purchasedAt: new Date('2020-05-18'),
        paidUntil: new Date('2024-05-06'),
        addOns: ['hud'],
      },
      { key: '7200000000000001', purchasedAt: new Date('2022-09-06'), addOns: ['neo'] },
    ],
  });
});

test('every bad row is reported by its number, with all that is wrong with it', async () => {
  const { errors } = await read(`Title

${clean}
0071kd82,ann@example.com,b737-nc-suite,2020-05-18,2024-05-06,
,ann,hud,2020-02-30,,
7.2E+15,ann@example.com,b737-nc-suite,2020-05-18,2019-05-06,neo,extra
`);
  expect(errors).toEqual([
    { row: 7, message: 'its key is also in row 4' },
    {
      row: 8,
      message: expect.stringMatching(
        /^key is empty; email .*; product .*; purchased .*; support_until is empty$/,
      ),
    },
    {
      row: 9,
      message: expect.stringMatching(/rounded.*before the purchase.*no add-on.*more cells/),
    },
  ]);
});

test('a later header with more columns is reported, and hides no row above it', async () => {
  const second = `${header},status\nK-3,cy@example.com,b737-nc-suite,2020-05-18,2024-05-06,,`;
  const { entries, errors } = await read(clean + second);
  expect(entries.map(({ row }) => row)).toEqual([2, 3, 5]);
  expect(errors).toEqual([{ row: 4, message: expect.stringContaining('differs from row 1') }]);
  const withoutAddress = await read(`${header}\nK-1,nobody\n${second}`);
  expect(withoutAddress.errors.map(({ row }) => row)).toEqual([2, 3]);
});

test('columns that are not read are named', async () => {
  const file = clean.replace('add_ons', 'Options,State,,').replace('hud', 'hud,revoked,note,');
  expect((await read(file)).ignoredColumns).toEqual(['Options', 'State', 'column 8']);
  const mapping = readMapping(['add_ons=Options', 'status=State']);
  expect((await read(file, { mapping })).ignoredColumns).toEqual(['column 8']);
});

test('rows above the header and sheets that are not read are named', async () => {
  const file = workbook({
    Licences: [['Customers'], [], ...typed],
    More: typed.slice(1),
    Empty: [],
  });
  expect(await read(file)).toMatchObject({ ignoredRows: [1], ignoredSheets: ['More'] });
});

test('a stray cell at AX500000 is one bad row', async () => {
  const stray = '<row r="500000"><c r="AX500000"><v>1</v></c></row>';
  const { entries, errors } = await read(workbook({ Licences: sheetXml(typed) + stray }));
  expect(entries).toHaveLength(2);
  expect(errors).toEqual([{ row: 500_000, message: expect.stringContaining('more cells') }]);
});

test.each<[string, string | Buffer]>([
  ['CSV', clean.replace('0071-KD82', '"K-1\nK-2"')],
  ['a workbook', workbook({ Keys: [rows[0]!, rows[1]!.with(0, 'K-1\nK-2')] })],
])('two keys in one cell of %s do not become one key', async (_, file) => {
  expect((await read(file)).errors).toEqual([
    { row: 2, message: expect.stringContaining('line break') },
  ]);
});

test('stray quotation marks in a column that is not read swallow no licence', async () => {
  const withNotes = (first: string, second: string) =>
    `${header},Notes\n${rows[1]},${first}\n${rows[2]},${second}`;
  expect((await read(withNotes('"urgent', 'screen of 27"'))).errors).toEqual([
    { row: 2, message: expect.stringContaining('quotation mark') },
  ]);
  const note = '"Call, then write to\nann@example.com"';
  expect((await read(withNotes(note, ''))).entries).toHaveLength(2);
});

test('a workbook may hold a date as a number, but not a key', async () => {
  const row = (key: string | number | Date) => [
    key,
    'a@example.com',
    'b737-nc-suite',
    44810,
    45810,
  ];
  const { entries, errors } = await read(
    workbook({ Keys: [header.split(','), row('0071'), row(72), row(new Date('2020-05-01'))] }),
  );
  expect(entries).toMatchObject([{ key: '0071', purchasedAt: new Date('2022-09-06') }]);
  const message = expect.stringContaining('format the column as text');
  expect(errors).toEqual([
    { row: 3, message },
    { row: 4, message },
  ]);
});

test('dates that could be read either way name the flag that settles them', async () => {
  const file = `${header}\nK-1,ann@example.com,b737-nc-suite,05/06/2020,05/06/2024,`;
  expect((await read(file)).errors[0]?.message).toContain('--date-order');
  const { entries } = await read(file, { dateOrder: 'dmy' });
  expect(entries[0]?.purchasedAt).toEqual(new Date('2020-06-05'));
});

test.each<[string | Buffer, string]>([
  ['\n\n', 'is empty'],
  [clean.replace('purchased', 'when'), 'no column for purchased'],
  [`${rows[1]}\n${clean}`, 'address above the header in row 2'],
  [clean.replace('add_ons', 'Serial'), 'Both "key" and "Serial"'],
  [workbook({ Old: typed, New: typed }), '--sheet'],
  [Buffer.alloc(50 * 2 ** 20 + 1), 'larger than 50 MB'],
  [`${header}\n${`${'a'.repeat(800_000)},"\n",`.repeat(3)}`, 'Row 2 is too long'],
  [header + '\n1,,,,,'.repeat(500_100), 'more than 500,000 rows'],
])('a file that cannot be imported is refused with its cause (%#)', async (file, cause) => {
  await expect(read(file)).rejects.toThrow(cause);
});
