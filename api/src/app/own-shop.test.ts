import { expect, test } from '@jest/globals';
import { syncCatalogue } from '../domain/catalogue/sync-catalogue';
import { products } from '../testing/test-customer';
import { TestDevice } from '../testing/test-device';
import { useShop } from '../testing/test-shop';

const brand = {
  name: 'Sky <b> & "Co"',
  slug: 'sky',
  colours: { accent: '#7a1fa2', onAccent: '#fffff0', text: '#111111', muted: '#555555' },
};
const page = { name: 'terms', title: 'Terms', html: '<p>Ours</p>' };
const t = useShop(() => ({
  brand,
  company: { name: 'Sky Ltd', address: ['2 High Street', 'Leeds'] },
  pages: new Map([['terms', { ...page, description: 'Ours' }]]),
}));
const token = 'the-operator';

/** The B737's Suite and support for an A359, and a trainer of it on Android. */
async function sellA359() {
  const { catalogue } = t.options;
  const copies = catalogue.products
    .filter(({ key }) => [products.suite, products.support, products.trainer].includes(key))
    .map((product) => JSON.stringify({ ...product, aliases: undefined }))
    .map((text) => text.replace(/b73[78]/g, 'a359').replace(/B73[78]/g, 'A359'))
    .map((text) => text.replace(/aerodeck/gi, 'sky').replace('["hud"]', '[]'))
    .map((text) => text.replaceAll('win-', 'android-').replaceAll('Windows', 'Android'));
  const all = [...catalogue.products, ...copies.map((text) => JSON.parse(text))];
  await t.restart({ catalogue: { ...catalogue, products: all } });
  await syncCatalogue(t.options);
}

test('any site may read a page, and an unknown one is not found', async () => {
  const headers = { origin: 'https://stranger.example' };
  const answer = await t.call('GET /api/pages/terms', { headers });
  expect(answer.body).toEqual(page);
  expect(answer.headers.get('access-control-allow-origin')).toBeTruthy();
  expect((await t.call('GET /api/pages/constructor')).status).toBe(404);
});

test('a fourth aircraft and a third platform are bought, activated and mailed under the brand', async () => {
  await sellA359();
  const owner = await t.customer();
  await owner.buy({ product: 'sky-suite-a359-annual', quantity: 1 });
  await owner.buy({ product: 'android-fms-trainer-a359-personal-monthly', quantity: 1 });
  for (const { key, product } of await owner.licences()) {
    expect(await new TestDevice(t, key).claims()).toMatchObject({ product });
  }
  await owner.ask('POST /api/security-changes', { change: 'deletion' });

  const mails = await owner.mail();
  expect(mails).toHaveLength(3);
  for (const { text, html } of mails) {
    expect(text).toContain(`${brand.name}\nSky Ltd, 2 High Street, Leeds`);
    expect(html).toContain('Sky &lt;b&gt; &amp; "Co"');
    expect(html).toContain('Sky Ltd, 2 High Street, Leeds');
    expect(html).toContain('#7a1fa2');
    expect(text + html).not.toMatch(/aerodeck|#0b7079/i);
  }
  expect((await t.call('GET /api/openapi.json')).body.info.title).toBe(`${brand.name} API`);
});

test("the fourth aircraft's licence is imported, and its support extended", async () => {
  const owner = await t.customer();
  const body = `key,email,product,purchased,support_until
OLD-A359,${owner.email},sky-suite-a359-annual,2020-05-18,2021-05-18`;
  const report = await t.call('POST /api/admin/licences/import', { body, token });
  expect(report.body).toMatchObject({ outcome: 'imported', added: 1 });

  const licenceIds = (await owner.licences()).map(({ id }) => id);
  await expect(owner.order({ product: products.support, licenceIds })).rejects.toThrow(
    'same Suite',
  );
  await owner.buy({ product: 'suite-nc-support-extension-a359-annual', licenceIds });
  expect(await owner.licences()).toMatchObject([{ renews: true, monthsLapsed: null }]);
});

test.each(['suite', 'trainer'])('a shop with only a %s range sells it', async (kind) => {
  const { catalogue } = t.options;
  const only = catalogue.products.filter(
    (one) => (one.kind === 'trainer') === (kind === 'trainer'),
  );
  await t.restart({ catalogue: { ...catalogue, products: only } });
  const owner = await t.customer();
  await owner.buy({ product: products[kind], quantity: 1 });
  expect(await owner.licences()).toMatchObject([{ kind }]);
  await t.restart({ catalogue });
});
