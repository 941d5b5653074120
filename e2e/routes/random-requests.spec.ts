import fc from 'fast-check';
import { expect, test } from '../support/test';
import { call, readOperations, urlOf, type Operation } from './operations';
import { randomArguments } from './random-arguments';
import { createSchool, products, type School } from './school';

const seed = Number(process.env.SEED ?? 737);
const numRuns = Number(process.env.RUNS ?? 40);

const oddBodies = [
  ['application/json', '{"lines":'],
  ['application/json', ''],
  ['application/json', '{"__proto__":{"admin":true}}'],
  ['application/json', '['.repeat(50_000) + ']'.repeat(50_000)],
  ['application/octet-stream', '\0\u0001PK'],
  ['application/x-www-form-urlencoded', 'a=%'],
  ['text/plain', 'hello'],
  ['nonsense', '{}'],
];

test.use({ baseURL: undefined });

function knownValues(school: School, { path }: Operation) {
  const licenceIds = school.licences.map(({ id }) => id);
  const keys = school.licences.map(({ key }) => key);
  const emails = [school.owner.email, school.holder.email, school.recipient.email];
  const ids = Object.entries({
    orders: [school.order.id],
    invoices: [school.order.transactionId, school.invoiced.transactionId],
    quotations: [school.quotation.id],
    subscriptions: [school.subscriptionId],
    transfers: [school.transfer.id],
    members: [school.invitation.id],
    licences: licenceIds,
    customers: [school.customerId],
    payments: [school.order.transactionId],
    devices: [school.device.id],
  }).find(([resource]) => path.includes(`/${resource}/`))?.[1];
  const ofCodes: [RegExp, string[]][] = [
    [/^(code|partner)$/, ['SPRING', 'FAIR']],
    [/^(firstDay|from)$/, ['2020-01-01']],
    [/^(lastDay|to)$/, ['2090-01-01']],
  ];
  const byName: [RegExp, string[]][] = [
    ...(/^\/api\/admin\/(codes|partners)/.test(path) ? ofCodes : []),
    [/^id$/, ids ?? []],
    [/^after$|licenceIds?$/i, licenceIds],
    [/^subscriptionId$/, [school.subscriptionId]],
    [/^deviceId$/, [school.device.id, 'classmate-laptop']],
    [/^timeZone$/, ['Europe/Berlin', 'Pacific/Kiritimati']],
    [/^keys?$/, keys],
    [/^ownerId$/, [school.customerId]],
    [/^orderId$/, [school.order.id]],
    [/^reference$/, [...keys, ...emails, school.order.id, school.subscriptionId]],
    [/^(email|to)$/, emails],
    [/^text$/, [emails.join('\n'), ...emails]],
    [/^products?$/, [...Object.values(products), 'suite-nc-support-extension-b737-annual']],
    [/^country$/, ['DE']],
    [/^modules?$/, ['account', 'no-such-module']],
    [/^version$/, ['1.0.0']],
    [/^path$/, ['/my']],
    [/^addOns?$/, [products.addOn]],
  ];
  return (field: string) => byName.find(([name]) => name.test(field))?.[1] ?? [];
}

test('seeded random requests to every route never get a server error', async ({ startShop }) => {
  test.slow();
  const shop = await startShop();
  const failures: string[] = [];
  const neverValid: string[] = [];

  const partner = { code: 'SPRING', name: 'A reseller' };
  await shop.api('/api/admin/partners', { token: shop.adminToken, body: partner });
  let school = await createSchool(shop);
  for (const operation of await readOperations(shop)) {
    const tokens = {
      idToken: school.owner.idToken,
      orderToken: school.order.token,
      adminToken: shop.adminToken,
    };
    const token = tokens[operation.schemes[0]];
    const samples = randomArguments(operation, knownValues(school, operation));
    const requests = fc.sample(samples, { seed, numRuns: numRuns * 10 });

    const statuses: number[] = [];
    for (const args of requests) {
      // A body with many rules takes more tries to get past validation.
      const hasPassed = !operation.body || statuses.some((status) => status !== 400);
      if (statuses.length >= numRuns && hasPassed) break;
      const { status } = await call(shop, operation, args, token);
      if (status >= 500) failures.push(`${status} ${operation.name} ${JSON.stringify(args)}`);
      statuses.push(status);
    }
    if (operation.body && statuses.every((status) => status === 400))
      neverValid.push(operation.name);
    if (operation.method === 'GET') continue;

    for (const [type, body] of oddBodies) {
      const response = await fetch(urlOf(shop, operation, requests[0]), {
        method: operation.method,
        headers: { 'content-type': type, authorization: `Bearer ${token}` },
        body,
      });
      await response.text();
      if (response.status < 500) continue;
      failures.push(`${response.status} ${operation.name} ${type} ${body.slice(0, 40)}`);
    }
    // The requests may have used up what the next operation would work on.
    if (statuses.some((status) => status < 300)) school = await createSchool(shop);
  }

  expect(failures, shop.output().slice(-4000)).toEqual([]);
  expect(neverValid, 'Routes whose validation no request passed').toEqual([]);
});
