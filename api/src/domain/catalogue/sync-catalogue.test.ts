import { expect, test } from '@jest/globals';
import { createShop } from '../../app/create-api';
import { changeSeats } from '../../features/subscriptions/change-seats';
import { products } from '../../testing/test-customer';
import { useShop } from '../../testing/test-shop';
import { quoteLines } from './quote-lines';
import { syncCatalogue } from './sync-catalogue';

const t = useShop();
const countPrices = async () => (await t.paddle('GET /prices?per_page=200')).length;

function withPrice(productKey, amount) {
  const catalogue = structuredClone(t.options.catalogue);
  catalogue.products.find(({ key }) => key === productKey).items[0].amount = amount;
  return { ...t.options, catalogue };
}

test('an unchanged catalogue needs no call to Paddle', async () => {
  const prices = await countPrices();
  await t.control('faults', { service: 'paddle', mode: 'down' });
  expect(await syncCatalogue(t.options)).toEqual({
    dryRun: false,
    changes: [],
    unchanged: prices + 1,
  });
});

test('what an interrupted run left at Paddle is adopted, not made again', async () => {
  const before = await countPrices();
  await t.shop.db.deleteFrom('paddlePrices').execute();
  await t.shop.db.deleteFrom('paddleDiscounts').execute();
  const { changes } = await syncCatalogue(t.options);
  expect(changes.map(({ action }) => action)).toEqual(Array(before + 1).fill('adopt'));
  expect(await countPrices()).toBe(before);
});

test('a changed price is a new price, and an open order is still paid at the old one', async () => {
  const buyer = await t.customer();
  const lines = [{ product: products.suite, quantity: 1 }];
  const open = await buyer.order(...lines);
  const dearer = withPrice(products.suite, 160_000);
  const shop = createShop(dearer);
  const expected = [
    { kind: 'price', action: 'create', name: 'suite-b737-licence', amount: 160_000 },
    { kind: 'discount', action: 'create' },
  ];

  const before = await countPrices();
  expect((await syncCatalogue({ ...dearer, dryRun: true })).changes).toMatchObject(expected);
  expect(await countPrices()).toBe(before);
  await expect(quoteLines(shop, lines)).rejects.toMatchObject({ code: 'catalogue-not-synced' });

  const { changes } = await syncCatalogue(dearer);
  expect(changes).toMatchObject(expected);
  expect((await quoteLines(shop, lines)).paddleItems[0].priceId).toBe(changes[0].paddleId);
  const paid = await buyer.readOrder(await buyer.pay(open));
  expect(paid).toMatchObject({ status: 'fulfilled', total: 150_000 });
});

test('a running subscription keeps its price, also on returning to its tier', async () => {
  const owner = await t.customer();
  const product = products.trainer;
  const { subscriptionId } = await owner.buy({ product, quantity: 2 });
  const dearer = withPrice(product, 5999);
  await syncCatalogue(dearer);
  const shop = createShop(dearer);

  for (const [seats, unitAmount] of [
    [3, 4999],
    [10, 4500],
    [4, 4999],
  ]) {
    await changeSeats(shop, subscriptionId, {
      product,
      seats,
      dueNow: 50_000,
    });
    expect((await owner.subscriptions())[0].items).toMatchObject([{ quantity: seats, unitAmount }]);
  }
});
