import { expect, newEmail, test } from '../support/test';

const product = 'aerodeck-suite-b737-annual';

test.use({ baseURL: undefined });

test('an operator corrects, looks up and erases a purchase with the built command', async ({
  shop,
}) => {
  test.slow();
  async function run(...args: string[]) {
    const { status, stdout, stderr } = await shop.cli(...args);
    expect(status, stderr).toBe(0);
    return stdout;
  }
  const [typo, email] = [newEmail('tpyo'), newEmail()];
  const placed = await shop.order(typo, [{ product, quantity: 1 }]);
  const paid = await shop.pay(placed.transactionId);
  const order = await shop.fulfilled(placed);

  const moved = await run('orders', 'move', order.id, email, '--why', 'Mistyped', '--json');
  const [{ key }] = JSON.parse(moved).licences;
  await expect.poll(async () => JSON.stringify(await shop.mail(email))).toContain(key);
  expect(await run('licences', 'extend', key, '--until', '2090-05-01', '--why', 'Prize')).toMatch(
    /2090-05-01.*\nExtended 1 licence\./,
  );
  expect(await run('find', order.keys[0])).toMatch(
    /has been replaced[^]*order-moved-in.*Mistyped[^]*licence-extended.*Prize/,
  );
  const gift = await run('licences', 'issue', email, product, '--add-on', 'hud', '--why', 'Review');
  expect(gift).toContain(`${product} + hud`);
  expect(JSON.parse(await run('customers', 'export', email)).licences).toHaveLength(2);

  const refund = { line: paid.details.line_items[0].id, amount: 500 };
  const { id } = await shop.control(`transactions/${order.transactionId}/refund`, refund);
  const unmatched = () => shop.api('/api/admin/unmatched-refunds', { token: shop.adminToken });
  await expect.poll(async () => JSON.stringify(await unmatched())).toContain(id);
  expect(await run('backlog', 'list')).toMatch(new RegExp(`unmatched-refunds[^]*${id}.*€5\\.00`));
  await run('backlog', 'dismiss', 'unmatched-refunds', id, '--why', 'Goodwill');

  await run('customers', 'erase', email, '--revoke-licences', '--why', 'Requested');
  expect(await shop.cli('find', email, '--json')).toEqual({
    status: 1,
    stdout: '',
    stderr: `aerodeck: Nothing was found for ${email}.\n`,
  });
  expect(await shop.cli('licences', 'revoke', key)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--why'),
  });
});
