export interface TestCard {
  number: string;
  outcome: string;
  declines: 'never' | 'always' | 'later';
}

export const acceptedCard = '4242 4242 4242 4242';

/** The same numbers as in Paddle's own sandbox. */
export const testCards: TestCard[] = [
  { number: acceptedCard, outcome: 'Accepted', declines: 'never' },
  { number: '4000 0000 0000 0002', outcome: 'Declined', declines: 'always' },
  { number: '4000 0027 6000 3184', outcome: 'Renewals fail', declines: 'later' },
];

export function findTestCard(typed: string): TestCard | undefined {
  const digits = (number: string): string => number.replace(/[\s-]/g, '');
  return testCards.find(({ number }) => digits(number) === digits(typed));
}
