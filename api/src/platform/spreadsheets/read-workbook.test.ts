import { expect, test } from '@jest/globals';
import { workbook } from '../../testing/workbook';
import { readWorkbook } from './read-workbook';

const limits = { bytes: 2 ** 20, unzippedBytes: 2 ** 20, rows: 100, cells: 1000 };
const stray = '<row r="10000"><c r="SF10000"><v>1</v></c></row>';

test('a stray cell in a sheet that is listed 30 times costs one row, once', async () => {
  const listed = Array.from({ length: 30 }, (_, n) => `<sheet name="S${n}" r:id="s0"/>`).join('');
  const file = workbook(
    { S: stray },
    { 'xl/workbook.xml': `<workbook><sheets>${listed}</sheets></workbook>` },
  );
  expect(await readWorkbook(file, limits)).toEqual([
    {
      name: 'S0',
      rows: [{ number: 10_000, cells: [...Array(499).fill(''), '1'], numeric: [499] }],
    },
  ]);
});

test('the sheets share one limit on cells', async () => {
  const file = workbook({ A: stray, B: stray, C: stray });
  await expect(readWorkbook(file, limits)).rejects.toThrow('far outside its table');
});

test('other work goes on while a workbook is read', async () => {
  const file = workbook({ A: '<row><c s="1"/></row>'.repeat(40_000) });
  let turns = 0;
  let next = setImmediate(function count() {
    turns++;
    next = setImmediate(count);
  });
  await readWorkbook(file, limits).finally(() => clearImmediate(next));
  expect(turns).toBeGreaterThan(40);
});

test('shared, rich and computed text is read as a spreadsheet shows it', async () => {
  const cells = [
    '<c t="s"><v>0</v></c>',
    '<c t="s"><v>1</v></c>',
    '<c t="str"><f>A1</f><v>a@x.example</v></c>',
    '<c><f>A1</f></c>',
    '<c t="b"><v>1</v></c>',
    '<c><v>12345678901234567890</v></c>',
  ];
  const strings = `<x:sst>
    <x:si><x:r><x:t>Zo</x:t></x:r><x:r><x:t>ë_x000D_&amp; Co</x:t></x:r></x:si>
    <x:si><x:t>山田</x:t><x:rPh><x:t>ヤマダ</x:t></x:rPh></x:si>
  </x:sst>`;
  const file = workbook({ A: `<row>${cells.join('')}</row>` }, { 'xl/sharedStrings.xml': strings });
  const [sheet] = await readWorkbook(file, limits);
  expect(sheet?.rows[0]?.cells).toEqual([
    'Zoë & Co',
    '山田',
    'a@x.example',
    '#N/A',
    'true',
    '12345678901234567890',
  ]);
});

test('one long text in many cells counts each time', async () => {
  const strings = `<sst><si><t>${'a'.repeat(30_000)}</t></si></sst>`;
  const rows = '<row><c t="s"><v>0</v></c></row>'.repeat(50);
  const file = workbook({ A: rows }, { 'xl/sharedStrings.xml': strings });
  await expect(readWorkbook(file, limits)).rejects.toThrow('once unzipped');
});

test('a workbook may count its days from 1904', async () => {
  const index =
    '<workbook><workbookPr date1904="1"/><sheets><sheet name="A" r:id="s0"/></sheets></workbook>';
  const file = workbook(
    { A: `<row><c s="1"><v>42507</v></c></row>` },
    { 'xl/workbook.xml': index },
  );
  const [sheet] = await readWorkbook(file, limits);
  expect(sheet?.rows[0]?.cells).toEqual(['2020-05-18T00:00:00.000Z']);
});
