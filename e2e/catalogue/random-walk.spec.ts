import { expect, test } from '../support/test';
import { createShopper } from './shopper';
import { makeCode } from './steps';

// WALK_SEEDS=7,8,9 tries others. An even one begins with a discount code.
for (const seed of (process.env.WALK_SEEDS ?? '1,2,3').split(',').map(Number)) {
  test(`whichever way a shopper takes, the amount beside the button is charged (seed ${seed})`, async ({
    page,
    shop,
  }) => {
    const user = await shop.createUser();
    const shopper = createShopper(page, user.email, seed);
    await page.goto(seed % 2 ? '/' : `/?code=${await makeCode(shop, { amount: 2500 })}`);
    try {
      while (shopper.log.length < 50 || shopper.log.at(-1) !== 'pay') await shopper.step();
    } finally {
      await test.info().attach('moves', { body: shopper.log.join(' ') });
    }

    const { orders } = await shop.api('/api/orders', { token: user.idToken });
    const charged = orders.map(({ total, invoices }) => ({
      net: total,
      total: invoices.at(-1).total,
    }));
    expect(charged.reverse()).toEqual(shopper.paid);
    expect(charged).not.toEqual([]);
  });
}
