import { randomUUID } from 'node:crypto';
import { expect, newEmail, test } from '../support/test';

test.use({ baseURL: undefined });

test('the commands add a partner, run a code and report its sale', async ({ shop }) => {
  test.slow();
  async function run(...args: string[]) {
    const { status, stdout, stderr } = await shop.cli(...args);
    expect(status, stderr).toBe(0);
    return stdout;
  }
  async function refusal(...args: string[]) {
    const { status, stderr } = await shop.cli(...args);
    expect(status).not.toBe(0);
    return stderr;
  }
  const id = randomUUID().slice(0, 8);
  const [partner, code] = [`shop-${id}`, `FAIR-${id}`];
  const product = 'aerodeck-suite-b737-annual';

  expect(await run('partners', 'add', partner, '--name', 'Sim Shop')).toContain(
    `${shop.url}/?partner=${partner}`,
  );
  const created = await run(
    ...['codes', 'create', code, '--percent', '12.5', '--limit', '3', '--partner', partner],
    ...['--from', '2020-01-01', '--until', '2090-01-01'],
    ...['--product', product, '--product', 'hud', '--json'],
  );
  expect(JSON.parse(created)).toMatchObject({
    ...{ code, percent: 12.5, useLimit: 3, partner, products: [product, 'hud'] },
    ...{ firstDay: '2020-01-01', lastDay: '2090-01-01', state: 'active' },
  });
  expect(await refusal('codes', 'create', code.toLowerCase(), '--amount', '500')).toContain(
    'already',
  );
  expect(await refusal('codes', 'create', 'EUROS', '--amount', '19.99')).toContain('whole number');
  expect(await refusal('codes', 'create', 'NEITHER')).toContain('--percent or --amount');

  const body = { email: newEmail(), lines: [{ product, quantity: 1 }], code };
  const placed = await shop.api('/api/orders', { body });
  await shop.pay(placed.transactionId);
  await shop.fulfilled(placed);

  expect(JSON.parse(await run('partners', 'report', '--json'))).toContainEqual(
    expect.objectContaining({ partner, orders: 1, net: 131_250 }),
  );
  expect(await run('partners', 'report', '--csv')).toContain(`${partner},Sim Shop,1,1312.5,0,0,`);
  expect(await run('partners', 'report', '--from', '2001-01-01', '--to', '2001-12-31')).toMatch(
    new RegExp(`${partner} +0 +€0\\.00`),
  );
  await run('codes', 'end', code);
  expect(await run('codes', 'list')).toMatch(new RegExp(`${code} +12\\.5% +ended +1 of 3`));
});
