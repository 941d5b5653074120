import { expect, test } from '@jest/globals';
import { passwordFaults } from './password-faults';

const policy = {
  minLength: 10,
  requireLowercase: true,
  requireUppercase: true,
  requireNumbers: true,
  requireSpecialCharacters: true,
};

test.each([
  ['Runway 27L', []],
  ['Runway 9L', ['at least 10 characters']],
  ['RUNWAY 27L', ['lower case letters']],
  ['runway-27l', ['upper case letters']],
  ['RunwayLeft', ['numbers', 'special characters']],
])('%s lacks %j', (password, lacks) => {
  expect(passwordFaults(password, policy)).toEqual(
    lacks.map((what) => `Password must have ${what}`),
  );
});
