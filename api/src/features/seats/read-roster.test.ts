import { expect, test } from '@jest/globals';
import iconv from 'iconv-lite';
import { asRoster } from '../../testing/roster';
import { sheetXml, workbook } from '../../testing/workbook';
import { readRoster } from './read-roster';

const named = [
  { email: 'zoe@school.example', name: 'Zoë Maes' },
  { email: "o'neil@school.example", name: 'Pat O’Neil' },
];
const table = [['Name', 'Email'], ...named.map(({ name, email }) => [name, email])];
const csv = (delimiter: string) => table.map((row) => row.join(delimiter)).join('\r\n');

async function read(roster: string | Buffer) {
  const { entries } = await readRoster({ roster: asRoster(roster) });
  return entries.map(({ student, row, text }) => student ?? `${row}: ${text}`);
}

test.each<[string, string | Buffer]>([
  ['commas', csv(',')],
  [
    'semicolons under a title, in Windows-1252',
    iconv.encode(`Class 3B, autumn\n\n${csv(';')}\n;\n`, 'win1252'),
  ],
  ['tabs in UTF-16', iconv.encode(csv('\t'), 'utf16-le', { addBOM: true })],
  ['UTF-16 without a mark', iconv.encode(csv(','), 'utf16-be')],
  ['no header', csv('\t').replace(/.*\r\n/, 'Class 3B\n')],
  ['a workbook', workbook({ Notes: [['Autumn']], Class: [['3B'], [], ...table] })],
  ['a mail program’s list', `"Zoë Maes" <ZOE@school.example>; Pat O’Neil <o'neil@school.example>;`],
  [
    'split names and a parent’s address',
    `Last name,Parent e-mail,First name,E-Mail\nMaes,p@home.example,Zoë, zoe@school.example \nO’Neil,,Pat,mailto:o'neil@school.example`,
  ],
])('a roster with %s gives the same class', async (_, roster) => {
  const students = (await read(roster)).filter((entry) => typeof entry !== 'string');
  expect(students).toEqual(named);
});

test.each([', ', ';', ' ', '\n', '\t'])(
  'addresses may be pasted with %j between them',
  async (between) => {
    const emails = ['a@school.example', 'b@school.example', 'c@school.example'];
    expect(await read(emails.join(between))).toEqual(emails.map((email) => ({ email })));
  },
);

test('what is no address is reported with its row, never dropped', async () => {
  expect(await read('a.school.example\n\nb@school.example, oops, c@school\nDee')).toEqual([
    '1: a.school.example',
    { email: 'b@school.example' },
    '3: oops',
    '3: c@school',
    '4: Dee',
  ]);
  expect(await read('Name,Email\nJo,jo smith@school.example\nAl,al@school.example')).toContain(
    '2: jo smith@school.example',
  );
});

const [ann, bo, cy] = ['ann', 'bo', 'cy'].map((name) => ({ email: `${name}@x.example` }));

test.each<[string, unknown[]]>([
  ['ann@x.example\nbo@x.example\nEmail\ncy@x.example', [ann, bo, '3: Email', cy]],
  ['ann@x.example\nCarl, no email\nbo@x.example', [ann, '2: Carl, no email', bo]],
  ['Carl, no email\nann@x.example', ['1: Carl, no email', ann]],
])('a line that looks like a header hides no address (%#)', async (roster, entries) => {
  expect(await read(roster)).toEqual(entries);
});

test('a split address does not cost the next one on its line', async () => {
  expect(await read('ann lee@x.example cy@x.example')).toEqual(['1: ann lee@x.example', cy]);
});

test.each(['ann lee@x.example', 'Ann, ann lee@x.example', 'Ann <ann lee@x.example>'])(
  '%j is reported, not cut down to another address',
  async (line) => {
    expect(await read(`bo@x.example\n${line}`)).toEqual([bo, `2: ${line}`]);
  },
);

const lees = [
  { ...ann, name: 'Ann Lee' },
  { ...bo, name: 'Bo Li' },
];

test.each<[string, unknown[]]>([
  ['Ann Lee ann@x.example\nBo Li bo@x.example', lees],
  ['ann@x.example Ann Lee\nbo@x.example Bo Li', lees],
  ['Ann Lee - ann@x.example\nBo Li: bo@x.example', lees],
  ['1. Ann Lee ann@x.example\n2) Bo Li, bo@x.example', lees],
  ['• Ann Lee <ann@x.example>\n• Bo Li <bo@x.example>', lees],
  ['a) Ann Lee ann@x.example\nb) Bo Li bo@x.example', lees],
  ['a. Ann Lee ann@x.example\nb. Bo Li bo@x.example', lees],
  ['To: Ann Lee <ann@x.example>\nCc: Bo Li <bo@x.example>', lees],
  ['ann@x.example (Ann Lee)\nbo@x.example (Bo Li)', lees],
  ['Lee, Ann ann@x.example', [{ ...ann, name: 'Lee, Ann' }]],
  ['ann@x.example (paid)\nbo@x.example - absent', [ann, bo]],
  ['ann＠x.example，bo＠x.example', [ann, bo]],
  ['1. ann@x.example\n2. bo@x.example', [ann, bo]],
  ['1.ann@x.example\n2.bo@x.example', [ann, bo]],
  ['- ann@x.example\n* bo@x.example', [ann, bo]],
  ['ann@x.example, bo@x.example,\ncy@x.example', [ann, bo, cy]],
  ['ann@x.example,\nbo@x.example, cy@x.example', [ann, bo, cy]],
])('the typed list %j is read', async (roster, students) => {
  expect(await read(roster)).toEqual(students);
});

test.each([
  'Name,Surname,Email\nAnn,Lee,ann@x.example\nBo,Li,bo@x.example',
  'Name;Vorname;E-Mail\nLee;Ann;ann@x.example\nLi;Bo;bo@x.example',
  '17,Ann,Lee,ann@x.example,4.50,A+\n18,Bo,Li,bo@x.example,3.25,B',
  'Mr,Ann,Lee,ann@x.example\nMs,Bo,Li,bo@x.example',
  'Name,Surname,Email\nAnn Lee,Lee,ann@x.example\nBo Li,Li,bo@x.example',
  'Name,First name,Email\nAnn Lee,Ann,ann@x.example\nBo Li,Bo,bo@x.example',
  'Name,Email,First name,Last name\nAnn Lee,ann@x.example,,\nBo Li,bo@x.example,,',
  'Student name,Surname,Email\nAnn,Lee,ann@x.example\nBo,Li,bo@x.example',
  'First name(s),Student name,Email\nAnn,Lee,ann@x.example\nBo,Li,bo@x.example',
  'Pilot,Email\n\x1b[32mAnn Lee\x1b[0m,ann@x.example\nBo Li,bo@x.example',
  'Name,Email\nAnn Lee,ann@x.example\nName,Email\nBo Li,bo@x.example',
])('%j gives both names, and nothing else', async (roster) => {
  expect(await read(roster)).toEqual(lees);
});

test.each(['ann.lee.school.example', 'ann.lee.email.example'])(
  'a first row with %s is left out, and is no title or header',
  async (slip) => {
    const roster = `Ann Lee\t${slip}\nAnn Lee\tann@x.example\nBo Li\tbo@x.example`;
    expect(await read(roster)).toEqual([`1: Ann Lee, ${slip}`, ...lees]);
  },
);

test('a column of courses, with no header, is no part of the names', async () => {
  const names = ['Ann Lee', 'Bo Li', 'Cy Wu', 'Di Ng'];
  const lines = names.map((name, n) => `${n % 2 ? 'PPL' : 'ATPL'},${name},s${n}@x.example`);
  expect(await read(lines.join('\n'))).toMatchObject(names.map((name) => ({ name })));
});

const formatted = Array.from(
  { length: 11_996 },
  (_, n) => `<row r="${n + 5}"><c r="A${n + 5}" s="1"/></row>`,
);
const three = [['Email'], [ann.email], [bo.email], [cy.email]];

test.each<[string, string | Buffer]>([
  ['a workbook', workbook({ Class: sheetXml(three) + formatted.join('') })],
  ['CSV', three.join(',\r\n') + ',\r\n'.repeat(11_997)],
])('cells of %s that are only formatted, down to row 12,000, are no rows', async (_, roster) => {
  expect(await read(roster)).toEqual([ann, bo, cy]);
});

test.each<[string | Buffer, string]>([
  ['Name,Address,Parent email\nAnn,a@x.example,p@x.example', 'Both "Address" and "Parent email"'],
  ['Name,Address,Parent email\nAnn,1 High St,p@x.example', '"Parent email" may not hold'],
  ['Student,Teacher\na@x.example,t@x.example', 'Both "Student" and "Teacher"'],
  ['Ann,a@x.example,p@x.example\nBo,b@x.example,', 'Row 1 has addresses in several columns'],
  ['Teacher,t@x.example\nName,Email\nAnn,a@x.example', 'address above the header in row 2'],
  ['', 'no e-mail address'],
  ['Work email,Home email\na@x.example,b@x.example', 'Both "Work email" and "Home email"'],
  ['a@x.example\n"b@x.example\nc@x.example', 'Row 2 has a quotation mark'],
  [workbook({ '3A': table, '3B': table }), 'several tables: "3A", "3B"'],
  [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'old or protected Excel'],
  [workbook({ Class: table }).subarray(0, 300), 'damaged'],
  ['a@x.example\n'.repeat(5001), 'up to 5,000 students'],
  [workbook({ Class: ' '.repeat(11 * 2 ** 20) }), 'larger than 10 MB once unzipped'],
  [workbook({ Class: '<row><c r="XFD1"><v>1</v></c></row>'.repeat(100) }), 'far outside its table'],
  [Buffer.from('%PDF-1.4\nann@x.example'), 'is a PDF'],
  [Buffer.from('89504e470d0a1a0a', 'hex'), 'does not look like a table of text'],
])('an unusable roster is refused with its cause (%#)', async (roster, cause) => {
  await expect(read(roster)).rejects.toThrow(cause);
});
