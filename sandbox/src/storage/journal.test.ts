import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeEach, expect, test } from '@jest/globals';
import { openJournal } from './journal';

const folder = mkdtempSync(join(tmpdir(), 'journal-'));
const path = join(folder, 'rows.jsonl');
const stored = () => openJournal(path).table('rows').all();

beforeEach(() => rmSync(path, { force: true }));
afterAll(() => rmSync(folder, { recursive: true }));

test('an action that is cut off at any byte is stored whole or not at all', () => {
  const journal = openJournal(path);
  const rows = journal.table('rows');
  rows.put({ id: 'a', seats: 1 });
  const start = readFileSync(path).length;
  journal.atomically(() => {
    rows.put({ id: 'a', seats: 2 });
    rows.put({ id: 'b', name: 'Zürich\n' });
  });
  const bytes = readFileSync(path);
  expect(stored()).toHaveLength(2);

  for (let end = start; end < bytes.length; end += 1) {
    writeFileSync(path, bytes.subarray(0, end));
    openJournal(path).table('rows').put({ id: 'c' });
    expect(stored()).toEqual([{ id: 'a', seats: 1 }, { id: 'c' }]);
  }
});

test('an action that throws changes nothing', () => {
  const journal = openJournal(path);
  const rows = journal.table('rows');
  rows.put({ id: 'a', seats: 1 });
  const failing = () => {
    rows.put({ id: 'a', seats: 2 });
    rows.put({ id: 'b' });
    throw new Error('Refused');
  };
  expect(() => journal.atomically(failing)).toThrow('Refused');
  expect(rows.all()).toEqual([{ id: 'a', seats: 1 }]);
  expect(stored()).toEqual(rows.all());
});

test('a damaged file is reported and left alone', () => {
  appendFileSync(path, 'not JSON\n');
  expect(stored).toThrow(/Line 1 of .* is damaged/);
  expect(readFileSync(path, 'utf8')).toBe('not JSON\n');
});
