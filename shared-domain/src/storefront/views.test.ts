import { expect, test } from '@jest/globals';
import { testCatalogue, testSettings, testShop } from '../testing';
import { frameView, homeView, htmlPrice, readChoices, suiteView, trainerView } from './index';

function selling(isKept = Boolean, shop = testShop) {
  const catalogue = { ...testCatalogue, products: testCatalogue.products.filter(isKept) };
  return { catalogue, shop, settings: testSettings, price: htmlPrice };
}
const values = (options) => options.map(({ value }) => value);

test('the Suite starts with the first aircraft on sale when the default is withdrawn', () => {
  const view = suiteView(
    selling(({ aircraft }) => aircraft !== 'B738'),
    readChoices(undefined, ''),
  );
  expect(values(view.aircraft)).toEqual(['A322', 'B38M']);
  expect(view.next).toBe('/buy/aerodeck-suite-a320-neoandceo-annual/1');
});

test('a trainer offers only what the earlier choices leave, and makes a choice that has one option', () => {
  const data = selling((one) => one.aircraft !== 'B38M' || one.platform === 'Windows');
  const query = '?platform=ios&licence=personal&subscription=annual';
  expect(values(trainerView(data, readChoices('B738', query)).platforms)).toEqual([
    'iOS',
    'Windows',
  ]);
  const view = trainerView(data, readChoices('B38M', query));
  expect(view.platforms).toMatchObject([{ value: 'Windows', isChosen: true }]);
  expect(view.next).toBe('/buy/win-fms-trainer-b38m-personal-annual/1');
  expect(view.listing.requirements.map(({ title }) => title)).toEqual(['Windows']);
});

test('a link to a withdrawn trainer never chooses the one aircraft that is left', () => {
  const data = selling(({ aircraft }) => aircraft === 'B738');
  const query = '?platform=ios&licence=personal&subscription=annual';
  expect(trainerView(data, readChoices('A322', query))).toMatchObject({
    isWithdrawn: true,
    next: '',
    aircraft: [{ value: 'B738', isChosen: false }],
  });
  expect(trainerView(data, readChoices(undefined, '')).choices.aircraft).toBe('B738');
});

test('a Suite that charges for its first support does not say that it is included', () => {
  const data = selling();
  data.catalogue.products = data.catalogue.products.map((product) => ({
    ...product,
    items: product.items.map(({ discount, ...item }) => item),
  }));
  const { price, support } = suiteView(data, readChoices('B38M', ''));
  expect([price.amount, support.included]).toEqual(['€1,620.00', '']);
});

test('a shop of Suites alone offers no trainer anywhere', () => {
  const shop = { ...testShop, ranges: { suite: testShop.ranges.suite } };
  const data = selling(({ kind }) => kind !== 'trainer', shop);
  expect(homeView(data).trainer.aircraft).toEqual([]);
  expect(frameView(data).requirementPages).toEqual([]);
  expect(trainerView(data, {})).toBeUndefined();
});

test('the home page has the lowest price of each aircraft', () => {
  const { suite } = homeView(selling(({ configuration }) => configuration !== 'ceo only'));
  expect(suite.aircraft.map(({ code, from }) => `${code} ${from.amount}`)).toEqual([
    'A320 €1,800.00',
    'B737 €1,500.00',
    'B38M €1,500.00',
  ]);
});
