import { expect, test } from '@jest/globals';
import { emptyDraft, readDraft, type Draft } from './draft';

const read = (fields: Partial<Draft>) =>
  readDraft({ ...emptyDraft, code: ' SPRING ', size: '10', ...fields });

test('euros become cents, and a percentage keeps its decimals', () => {
  expect(read({ kind: 'amount', size: '19,99' })).toEqual({
    wanted: { code: 'SPRING', amount: 1999 },
    faults: {},
  });
  expect(read({ size: '12.35', useLimit: '5' }).wanted).toMatchObject({
    percent: 12.35,
    useLimit: 5,
  });
});

test.each<[Partial<Draft>, keyof Draft]>([
  [{ code: 'two words' }, 'code'],
  [{ size: '100.01' }, 'size'],
  [{ kind: 'amount', size: '1,500' }, 'size'],
  [{ products: [] }, 'products'],
  [{ firstDay: '2090-01-02', lastDay: '2090-01-01' }, 'lastDay'],
  [{ useLimit: 'ten' }, 'useLimit'],
])('%j is a fault of the field %s', (fields, name) => {
  expect(Object.keys(read(fields).faults)).toEqual([name]);
});
