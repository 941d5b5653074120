import { expect, test } from '../support/test';
import { attemptsOn, publicRoutes, type Attempt } from './attempts';
import { call, readOperations, type Operation } from './operations';
import { createSchool, products, type School } from './school';

const refusals = [401, 403, 404];

test.use({ baseURL: undefined });

const isOperators = (operation: Operation) => operation.path.startsWith('/api/admin/');
const isTeams = (operation: Operation) =>
  /^\/api\/admin\/(releases\/|module-)/.test(operation.path);

/** All that the owner can see. */
function ownersView({ asOwner, otherSeat }: School) {
  const paths = [
    'licences',
    'orders',
    'subscriptions',
    'transfers',
    'members',
    `licences/${otherSeat.id}/devices`,
  ];
  return Promise.all(paths.map((path) => asOwner(`/api/${path}`)));
}

test('the walk covers every route of the OpenAPI document', async ({ shop }) => {
  const operations = (await readOperations(shop)).filter((operation) => !isOperators(operation));
  const covered = [...publicRoutes, ...Object.keys(attemptsOn(await createSchool(shop)))];
  expect(operations.map(({ name }) => name).sort()).toEqual(covered.sort());
});

test("no route gives a customer's things to anyone else", async ({ shop }) => {
  const school = await createSchool(shop);
  const { order, licences, heldSeat, owner } = school;
  const operations = await readOperations(shop);

  const customer = await shop.createUser();
  const customersOrder = await shop.buy(customer.email, [
    { product: products.trainer, quantity: 2 },
  ]);
  const team = await shop.api('/api/admin/tokens', {
    token: shop.adminToken,
    body: { name: `walk-${school.order.id.slice(0, 8)}`, modules: ['account'] },
  });
  const strangers = {
    "a team's token": team.token,
    'an anonymous visitor': undefined,
    'another customer': customer.idToken,
    "another order's token": customersOrder.token,
    'a seat holder': school.holder.idToken,
  };
  const secrets = [
    ...licences.flatMap(({ id, key }) => [id, key]),
    ...[order.id, order.token, order.transactionId, school.subscriptionId, school.transfer.id],
    ...[school.invoiced.id, school.invoiced.transactionId, school.quotation.id],
    ...[owner.email, school.classmate, school.recipient.email, school.device.name],
  ];
  const holdersOwn = [heldSeat.id, heldSeat.key, owner.email];
  const before = await ownersView(school);

  for (const [stranger, token] of Object.entries(strangers)) {
    const hidden = secrets.filter(
      (one) => stranger !== 'a seat holder' || !holdersOwn.includes(one),
    );
    const caller = [customer, school.holder].find(({ idToken }) => idToken === token);
    const attempts = attemptsOn(school, caller?.email);
    for (const operation of operations) {
      const label = `${operation.name} as ${stranger}`;
      const path = isTeams(operation) ? ['account', '1.0.0'] : [order.id, school.device.id];
      const attempt: Attempt = attempts[operation.name] ?? { path };
      if (attempt.signsOut && caller) continue;
      const { status, text } = await call(shop, operation, attempt, token);

      expect
        .soft(
          hidden.filter((secret) => text.includes(secret)),
          label,
        )
        .toEqual([]);
      if (isOperators(operation) && token === team.token) {
        if (isTeams(operation)) expect.soft(operation.schemes, label).toContain('teamToken');
        else expect.soft(text, label).toContain('"code":"operator-only"');
      } else if (isOperators(operation)) expect.soft(status, label).toBe(401);
      else if (publicRoutes.includes(operation.name) || (attempt.isOwnScope && caller)) {
        expect.soft(status, label).toBeLessThan(500);
      } else expect.soft(refusals, `${label}: ${text}`).toContain(status);
    }
  }
  expect(await ownersView(school)).toEqual(before);

  // The same requests work for the right caller, so they were not refused for being malformed.
  const tokens = {
    owner: owner.idToken,
    order: order.token,
    invoiced: school.invoiced.token,
    holder: school.holder.idToken,
    recipient: school.recipient.idToken,
    key: undefined,
  };
  for (const [name, { rightful = 'owner', ...attempt }] of Object.entries(attemptsOn(school))) {
    const operation = operations.find((one) => one.name === name);
    if (!operation || rightful === 'paddle') continue;
    if (rightful === 'key') attempt.body = { ...Object(attempt.body), key: school.otherSeat.key };
    const { status, text } = await call(shop, operation, attempt, tokens[rightful]);
    expect.soft([200, 201, 204, 409], `${name} as its ${rightful}: ${text}`).toContain(status);
  }
});
