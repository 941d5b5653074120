import { randomBytes } from 'node:crypto';
import type { DeviceList } from '@aerodeck/shared-domain';
import { describe, expect, test } from '@jest/globals';
import { createLocalJWKSet, jwtVerify, type JSONWebKeySet } from 'jose';
import { readSoldProduct } from '../../domain/catalogue/sold-products';
import { withCustomerLock } from '../../domain/customers/lock-customers';
import { replaceKeys } from '../../domain/licences/replace-keys';
import { postgresUrl } from '../../testing/databases';
import { products } from '../../testing/test-customer';
import { TestDevice } from '../../testing/test-device';
import { TestOperator } from '../../testing/test-operator';
import { useShop } from '../../testing/test-shop';
import { createSigner } from './signing-keys';

const shop = useShop();
const day = 86_400;

async function buy(product: string, addOns?: string[]) {
  const owner = await shop.customer();
  const purchase = await owner.buy({ product, quantity: 1, addOns });
  const licence = (await owner.licences())[0]!;
  const device = (id?: string) => new TestDevice(shop, licence.key, id);
  return { owner, purchase, licence, device };
}

describe('a token', () => {
  test('is signed with a published key, and says what a Suite may run for 90 days', async () => {
    const { licence, device } = await buy(products.suite, ['hud']);
    const { token } = (await device().activate()).body;
    const keys = (await shop.call<JSONWebKeySet>('GET /.well-known/jwks.json')).body;
    const { payload, protectedHeader } = await jwtVerify(token, createLocalJWKSet(keys));

    expect(protectedHeader.alg).toBe('EdDSA');
    expect(Object.keys(keys.keys[0]!)).not.toContain('d');
    expect(payload).toEqual({
      iss: shop.url,
      sub: licence.id,
      iat: expect.any(Number),
      exp: payload.iat! + 90 * day,
      deviceId: 'desk',
      product: products.suite,
      kind: 'suite',
      aircraft: 'B738',
      platform: null,
      addOns: ['hud'],
      validUntil: null,
      updatesUntil: licence.paidUntil,
      commercialUse: false,
      hoursPerDay: null,
      hardwareCdu: false,
    });
  });

  test.each([
    ['win-fms-trainer-b738-personal-annual', 4, false],
    ['win-fms-trainer-b738-classroom-annual', null, true],
    ['ios-fms-trainer-b738-classroom-annual', null, false],
  ])('of %s lasts 30 days and carries its terms', async (product, hoursPerDay, hardwareCdu) => {
    const { licence, device } = await buy(product);
    const claims = await device().claims();
    expect(claims).toMatchObject({ hoursPerDay, hardwareCdu, validUntil: licence.paidUntil });
    expect(claims.exp - claims.iat).toBe(30 * day);
  });

  test('never outlasts a trainer, while a Suite refreshes after its support has ended', async () => {
    const [trainer, suite] = [await buy(products.trainer), await buy(products.suite)];
    for (const { owner, purchase, device } of [trainer, suite]) {
      await owner.ask(`POST /api/subscriptions/${purchase.subscriptionId}/stop`, {});
      await device().claims();
    }
    await shop.advance(25);
    const { exp, iat } = await trainer.device().claims();
    expect(exp - iat).toBeLessThanOrEqual(6 * day);

    await shop.advance(400);
    const expired = await trainer.device().refresh();
    expect([expired.status, expired.body.code]).toEqual([403, 'licence-expired']);
    expect((await suite.device().refresh()).status).toBe(200);
    expect((await suite.device().claims()).updatesUntil).toBe(suite.licence.paidUntil);
  });

  test('signed before a rotation is good until its key is withdrawn', async () => {
    const [old = '', next = ''] = [1, 2].map(() => randomBytes(32).toString('base64'));
    const verify = async (token: string, seeds: string[]) =>
      jwtVerify(token, createLocalJWKSet({ keys: await createSigner(seeds).publicKeys() }));
    const before = await createSigner([old, next]).sign({ sub: 'before' });
    const after = await createSigner([next, old]).sign({ sub: 'after' });

    expect((await verify(before, [next, old])).payload.sub).toBe('before');
    expect((await verify(after, [next])).payload.sub).toBe('after');
    await expect(verify(before, [next])).rejects.toThrow('no applicable key');
  });

  test('keeps its terms when the product leaves the catalogue', async () => {
    const emptied = { ...shop.shop.catalogue, products: [] };
    const product = await readSoldProduct(shop.shop.db, emptied, products.trainer);
    expect(product.terms.hoursPerDay).toBe(4);
  });
});

describe('devices', () => {
  test('two fit, however often they ask, and a third fits once one has left', async () => {
    const { device } = await buy(products.suite);
    for (const id of ['a', 'b', 'a', 'b']) expect((await device(id).activate()).status).toBe(200);
    const third = await device('c').activate();
    expect([third.status, third.body.code]).toEqual([409, 'device-limit']);

    expect((await device('a').deactivate()).status).toBe(204);
    expect((await device('a').deactivate()).status).toBe(204);
    expect((await device('a').refresh()).body.code).toBe('device-not-activated');
    expect((await device('c').activate()).status).toBe(200);
  });

  (postgresUrl ? test : test.skip)('20 at once on PostgreSQL give exactly two', async () => {
    const { owner, device } = await buy(products.suite);
    const answers = await Promise.all(
      Array.from({ length: 20 }, (_, n) => device(`${n}`).activate()),
    );
    const statuses = answers.map(({ status }) => status).sort();
    expect(statuses).toEqual([200, 200, ...Array(18).fill(409)]);
    expect((await owner.licences())[0]?.deviceCount).toBe(2);
  });

  test('the owner frees one from afar, and nobody else can', async () => {
    const { owner, licence, device } = await buy(products.suite);
    await device().activate('<b>Büro</b>\u0000\n\ud800PC');
    const path = `/api/licences/${licence.id}/devices`;
    const { devices } = await owner.ask<DeviceList>(`GET ${path}`);
    expect(devices.map(({ name }) => name)).toEqual(['<b>Büro</b> PC']);

    const stranger = await shop.customer();
    expect((await stranger.call(`GET ${path}`)).status).toBe(404);
    expect((await stranger.call(`DELETE ${path}/${devices[0]?.id}`)).status).toBe(404);
    expect(await owner.ask(`DELETE ${path}/${devices[0]?.id}`)).toMatchObject({ devices: [] });
    expect((await device().refresh()).body.code).toBe('device-not-activated');
  });
});

describe('a key', () => {
  test('is accepted in any case, with or without spaces and hyphens', async () => {
    const { licence } = await buy(products.suite);
    for (const separator of ['', ' ', ' – ']) {
      const typed = ` ${licence.key.toLowerCase().replaceAll('-', separator)}\n`;
      expect((await new TestDevice(shop, typed).claims()).sub).toBe(licence.id);
    }
  });

  test('of ours is accepted with O for 0 and I or L for 1, also once it is replaced', async () => {
    const { licence } = await buy(products.suite);
    const key = '7K3QD-0M9XA-R2T8W-HB5NE-C411Z';
    const { db } = shop.shop;
    const stored = { key, lookupKey: key.replaceAll('-', '') };
    await db.updateTable('licences').set(stored).where('id', '=', licence.id).execute();
    const typed = '7k3qd−OM9XA r2t8w-HB5NE-C4IlZ';
    expect((await new TestDevice(shop, typed).claims()).sub).toBe(licence.id);

    const operator = new TestOperator(shop);
    expect((await operator.find(typed)).licences).toMatchObject([{ key }]);
    expect(await operator.ask('licences/suspend', { keys: [typed] })).toMatchObject({ changed: 1 });
    await withCustomerLock(db, [], (tx) =>
      replaceKeys(tx, [licence.id], 'it was lost', new Date()),
    );
    expect((await new TestDevice(shop, typed).activate()).body.detail).toMatch(/was replaced/);
  });

  test('stops refreshing when its purchase is refunded', async () => {
    const { purchase, device } = await buy(products.suite);
    await device().claims();
    await shop.control(`transactions/${purchase.transactionId}/refund`);
    await shop.runJobs();
    const { status, body } = await device().refresh();
    expect([status, body.code]).toEqual([403, 'licence-revoked']);
  });

  test('that is wrong counts once, however often and in whatever form it is sent', async () => {
    const answers = await Promise.all(
      Array.from({ length: 70 }, (_, n) =>
        new TestDevice(shop, `same${'-'.repeat(n)}slip`).activate(),
      ),
    );
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([404]));
  });

  test('is not subject to the general limit on its address', async () => {
    const body = { key: 'SAME-SLIP', deviceId: 'desk' };
    const limit = async (route: string, options = {}) =>
      (await shop.call(route, options)).headers.get('x-ratelimit-limit');
    expect(await limit('GET /api/openapi.json')).toBe('12000');
    expect(await limit('GET /.well-known/jwks.json')).toBeNull();
    for (const path of ['', '/refresh', '/deactivate']) {
      expect(await limit(`POST /api/activations${path}`, { body })).toBeNull();
    }
  });

  test('goes on working while unknown keys from its address are turned away', async () => {
    const { device } = await buy(products.suite);
    const mistype = (n: number) => new TestDevice(shop, `WRONG-${n}`).activate();
    const first = await mistype(0);
    expect([first.status, first.body.code]).toEqual([404, 'unknown-key']);
    await Promise.all(Array.from({ length: 60 }, (_, n) => mistype(n)));

    const last = await mistype(61);
    expect([last.status, last.body.code]).toEqual([429, 'rate-limited']);
    expect(Number(last.headers.get('retry-after'))).toBeGreaterThan(0);
    expect((await device().activate()).status).toBe(200);
  });
});
