import { beforeAll, expect, test } from '@jest/globals';
import { products } from '../../testing/test-customer';
import { TestOperator } from '../../testing/test-operator';
import { useShop } from '../../testing/test-shop';

const t = useShop();
const operator = new TestOperator(t);
const suite = { product: products.suite, quantity: 1 };
const tanaka = 'tanaka@gmial.com';
let order, key, invoice;

const search = (text) => operator.ask('matches', { text });
const found = async (text) =>
  (await search(text)).matches.map(({ email, field, closeness }) => [email, field, closeness]);

beforeAll(async () => {
  const buyer = await t.customer(tanaka);
  order = await buyer.buy(suite);
  [{ key }] = await buyer.licences();
  invoice = (await buyer.ask('GET /api/orders')).orders[0].invoices[0].number;
  const school = await t.customer("o'brien@flight-school.example");
  await school.buy({ product: products.trainer, quantity: 3 });
  const students = [
    { email: 's1@students.example', name: 'Anne-Marie Müller' },
    { email: 's2@students.example', name: 'Ольга Иванова' },
    { email: 's3@bücher.example', name: '田中 一郎' },
  ];
  await school.ask('POST /api/seat-assignments', { product: products.trainer, students });
});

test.each([
  [tanaka, 'exact'],
  [' Mailto:Tanaka@GMIAL.com ', 'exact'],
  [`Tanaka, Yui <${tanaka}>`, 'exact'],
  ['anak', 'part'],
  ['tanaka@gm', 'part'],
  ['tanaka gmial', 'part'],
  ['tanaka@gmail.com', 'close'],
  ['tanka@gmial.com', 'close'],
  ['tanaka@gmial.comm', 'close'],
  ['tanaka@gmail.con', 'close'],
  ['tanaka+shop@gmial.com', 'close'],
  ['tanaak', 'close'],
  ['tanaka gmail', 'close'],
])('%s finds the address', async (text, closeness) => {
  expect(await found(text)).toEqual([[tanaka, 'address', closeness]]);
});

test.each([
  ['müller', 's1@students.example', 'part'],
  ['MULLER anne-marie', 's1@students.example', 'part'],
  ['Mueller', 's1@students.example', 'part'],
  ['Marie Mülelr', 's1@students.example', 'close'],
  ['иванова', 's2@students.example', 'part'],
  ['Иваноав', 's2@students.example', 'close'],
  ['田中', 's3@xn--bcher-kva.example', 'part'],
])('%s finds the holder', async (text, email, closeness) => {
  expect(await found(text)).toEqual([[email, 'name', closeness]]);
});

test('an address is found with its apostrophe, its dash and its own script', async () => {
  for (const text of ["O'Brien", 'o’brien@flight', 'flight-school']) {
    expect(await found(text)).toEqual([["o'brien@flight-school.example", 'address', 'part']]);
  }
  expect(await found('s3@bücher.example')).toEqual([
    ['s3@xn--bcher-kva.example', 'address', 'exact'],
  ]);
});

test('a key or a number is found whole, in part and with a typo', async () => {
  const wrong = (text) => text.slice(0, -1) + (text.endsWith('7') ? '8' : '7');
  for (const [text, field, closeness] of [
    [key.toLowerCase().replaceAll('-', ' '), 'key', 'exact'],
    [key.slice(6, 17), 'key', 'part'],
    [key.slice(-5), 'key', 'part'],
    [`Key: ${key}`, 'key', 'exact'],
    [`key …${key.slice(-5)}`, 'key', 'part'],
    [`Order ${order.id}`, 'order', 'exact'],
    [`Invoice no. ${invoice}`, 'invoice', 'exact'],
    [wrong(key), 'key', 'close'],
    [order.id.toUpperCase(), 'order', 'exact'],
    [`#${order.id.slice(0, 8)}`, 'order', 'part'],
    [wrong(order.id), 'order', 'close'],
    [order.transactionId, 'order', 'exact'],
    [order.subscriptionId, 'subscription', 'exact'],
    [invoice, 'invoice', 'exact'],
    [invoice.slice(-5), 'invoice', 'part'],
  ]) {
    expect([text, await found(text)]).toEqual([text, [[tanaka, field, closeness]]]);
  }
});

test.each(['%%%', '___', '\\\\', "'; --", "''", 'nobody here', '@@', 'x'.repeat(300)])(
  '%s is text, and finds nobody',
  async (text) => expect(await search(text)).toEqual({ matches: [], more: false }),
);

test('the mistyped address shows beside the right one, and its old key leads to the new owner', async () => {
  const bought = await (await t.customer('okafor@gmial.com')).buy(suite);
  await (await t.customer('okafor@gmail.com')).licences();
  expect((await search('okafor@gmail.com')).matches).toMatchObject([
    { email: 'okafor@gmail.com', closeness: 'exact', licences: 0 },
    { email: 'okafor@gmial.com', closeness: 'close', licences: 1 },
  ]);
  const [{ key: old }] = (await operator.find(bought.id)).licences;
  await operator.ask('orders/move', { orderId: bought.id, email: 'okafor@gmail.com' });
  expect(await found(old)).toEqual([['okafor@gmail.com', 'replaced-key', 'exact']]);

  await operator.ask('customers/erase', { email: 'okafor@gmail.com', revokeLicences: true });
  for (const text of ['okafor', 'erased']) expect(await found(text)).toEqual([]);
  expect(await found(bought.id)).toEqual([[null, 'order', 'exact']]);
});

test('a name goes with its seat', async () => {
  await operator.ask('customers/erase', { email: 's2@students.example' });
  expect(await found('иванова')).toEqual([]);
});

test('more than 20 matches say so, and the whole address still comes first', async () => {
  const emails = Array.from({ length: 25 }, (_, index) => `${'a'.repeat(index)}lee@many.example`);
  await t.shop.db
    .insertInto('customers')
    .values(emails.reverse().map((email) => ({ email })))
    .execute();
  const { matches, more } = await search('lee@many.example');
  expect([matches.length, more, matches[0].email]).toEqual([20, true, 'lee@many.example']);
});
