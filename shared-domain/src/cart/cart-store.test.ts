/** @jest-environment jsdom */
import { afterEach, describe, expect, jest, test } from '@jest/globals';

const storageKey = 'aerodeck.cart';
const suite = { product: 'aerodeck-suite-b737-annual', quantity: 1 };
const support = { product: 'suite-nc-support-extension-b737-annual', quantity: 2 };

/** A fresh copy of the store over the same storage: a reload, or another tab. */
async function openPage() {
  jest.resetModules();
  const { useCart } = await import('./cart-store');
  return { ...useCart.getState(), lines: () => useCart.getState().lines };
}

const quantities = (cart) => cart.lines().map((line) => line.quantity);

function refuse(method) {
  jest.spyOn(Storage.prototype, method).mockImplementation(() => {
    throw new DOMException('Refused');
  });
}

afterEach(() => {
  jest.restoreAllMocks();
  localStorage.clear();
});

describe('lines', () => {
  test('spellings of one product add up, and an add-on makes another line', async () => {
    const cart = await openPage();
    cart.add(suite);
    cart.add({ product: 'AERODECK-suite-b738-annual', quantity: 2 });
    cart.add({ ...suite, addOns: ['hud'] });
    expect(quantities(cart)).toEqual([3, 1]);
  });

  test('a line for named licences replaces its equal and keeps its quantity', async () => {
    const cart = await openPage();
    cart.add({ ...support, secondaryQuantity: 4, licenceIds: ['a', 'b'] });
    cart.add({ ...support, secondaryQuantity: 6, licenceIds: ['b', 'a'] });
    cart.setQuantity(cart.lines()[0].id, 9);
    expect(cart.lines()).toMatchObject([{ quantity: 2, secondaryQuantity: 6 }]);
  });

  test('paying takes out what was paid and keeps what was added meanwhile', async () => {
    const cart = await openPage();
    cart.add(suite);
    cart.add({ product: 'hud' });
    const paid = cart.lines();
    cart.add({ ...suite, quantity: 2 });
    cart.removePaid(paid);
    expect(cart.lines()).toMatchObject([{ ...suite, quantity: 2 }]);
  });

  test('a line holds 5,000 units, and a bad quantity changes nothing', async () => {
    const cart = await openPage();
    expect(cart.add({ ...suite, quantity: 5000 })).toBe('added');
    expect(cart.add(suite)).toBe('too-many-units');
    for (const bad of [0, 1.5, NaN, 5001]) cart.setQuantity(cart.lines()[0].id, bad);
    expect(quantities(cart)).toEqual([5000]);
  });

  test('a cart of twenty lines refuses a new one and still adds to an old one', async () => {
    const cart = await openPage();
    for (let index = 0; index < 20; index++) cart.add({ product: `product-${index}` });
    expect(cart.add(suite)).toBe('too-many-lines');
    expect(cart.add({ product: 'product-0' })).toBe('added');
    expect(cart.lines()).toHaveLength(20);
  });
});

describe('storage', () => {
  test('the cart survives a reload', async () => {
    const before = await openPage();
    before.add({ ...suite, addOns: ['hud'] });
    before.add({ ...support, secondaryQuantity: 0, licenceIds: ['a', 'b'] });
    expect((await openPage()).lines()).toEqual(before.lines());
    expect(before.lines()).toHaveLength(2);
  });

  test('two tabs lose no line, even before they hear of each other', async () => {
    const first = await openPage();
    const second = await openPage();
    first.add(suite);
    second.add({ product: 'hud', quantity: 3 });
    window.dispatchEvent(new StorageEvent('storage', { key: storageKey }));
    expect([first, second].map(quantities)).toEqual([
      [1, 3],
      [1, 3],
    ]);
  });

  test('a page restored by the Back button catches up', async () => {
    const left = await openPage();
    left.add(suite);
    (await openPage()).clear();
    window.dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    expect(left.lines()).toEqual([]);
  });

  test.each(['{', 'null', '7', '[]', '{"lines":"x"}', '{"lines":[null,{"product":1}]}'])(
    'the stored text %s gives an empty cart that works',
    async (text) => {
      localStorage.setItem(storageKey, text);
      const cart = await openPage();
      expect(cart.lines()).toEqual([]);
      cart.add(suite);
      expect(quantities(cart)).toEqual([1]);
    },
  );

  test('good lines outlive bad ones, and a stored price is dropped', async () => {
    const lines = [
      { product: 'a', quantity: -1 },
      { product: 'b', quantity: 1, addOns: [7] },
      { product: 'c', quantity: 1, secondaryQuantity: null },
      { ...suite, amount: 1 },
    ];
    localStorage.setItem(storageKey, JSON.stringify({ format: 1, lines }));
    expect((await openPage()).lines()).toEqual([{ ...suite, id: expect.any(String) }]);
  });

  test.each([
    ['blocked', ['getItem', 'setItem']],
    ['full', ['setItem']],
  ])('with %s storage the cart lasts as long as the page', async (_, methods) => {
    methods.forEach(refuse);
    const cart = await openPage();
    cart.add(suite);
    cart.add(suite);
    expect(quantities(cart)).toEqual([2]);
  });
});
