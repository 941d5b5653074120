import { expect, test } from '@jest/globals';
import { attributeChanges, editableNames } from './attribute-changes';

test('sub, the verified flags and the addresses are not edited as details', () => {
  const attributes = {
    sub: '1',
    email: 'a@example.com',
    email_verified: 'true',
    'custom:age_verified': 'no',
    nickname: 'Ace',
  };
  expect(editableNames(attributes, ['email', 'birthdate'])).toEqual([
    'name',
    'birthdate',
    'nickname',
  ]);
});

test('only what changed is sent, trimmed, and what was emptied is deleted', () => {
  const before = { name: 'Pilot', nickname: 'Ace', gender: 'x' };
  const entered = { name: ' Captain ', nickname: ' ', gender: 'x', address: '' };
  expect(attributeChanges(before, Object.entries(entered))).toEqual({
    updated: { name: 'Captain' },
    deleted: ['nickname'],
  });
});
