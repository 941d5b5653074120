import { expect } from '@playwright/test';
import { products } from '../routes/school';
import type { Shop } from '../support/shop';
import { changeAddress } from './sandbox-files';

export const people = {
  school: 'school@example.com',
  student: 'student@example.com',
  seller: 'seller@example.com',
  recipient: 'recipient@example.com',
  mover: 'moved@example.com',
  importee: 'imported@example.com',
  guest: 'guest@example.com',
};

/** One person, who ordered under the first spelling and signs in under the second. */
export const jo = { ascii: 'jo@xn--kln-sna.example', unicode: 'jo@köln.example' };

const suite = { product: products.suite, quantity: 1 };
const importedKey = '00417-AB12-CD34';

export async function signInAs(shop: Shop, email: string) {
  const { idToken: token } = await shop.createUser(email);
  return (path: string, body?: unknown) => shop.api(`/api/${path}`, { body, token });
}

export function asOperator(shop: Shop, path: string, body?: unknown) {
  return shop.api(`/api/admin/${path}`, { body, token: shop.adminToken });
}

/** Gives a shop one of everything, and returns what only its customers would know. */
export async function fillShop(shop: Shop) {
  const activate = (key: string, deviceId: string) =>
    shop.api('/api/activations', { body: { key, deviceId, deviceName: `The ${deviceId}` } });

  // Three seats: one held, one taken back, which replaces its key, and one never used.
  const school = await signInAs(shop, people.school);
  const seats = await shop.buy(people.school, [{ product: products.trainer, quantity: 3 }]);
  const leaver = 'leaver@example.com';
  await school('seat-assignments', {
    product: products.trainer,
    students: [{ email: people.student, name: 'Student' }, { email: leaver }],
    className: 'Evening class',
  });
  const { licences: allSeats } = await school('licences');
  const seatOf = (email: string) => allSeats.find(({ holder }) => holder?.email === email);
  await activate(seatOf(people.student).key, 'tablet');
  await school('seat-releases', { licenceIds: [seatOf(leaver).id] });

  // Three Suites: one given away, one on offer, and one in use.
  const seller = await signInAs(shop, people.seller);
  const recipient = await signInAs(shop, people.recipient);
  const suites = await shop.buy(people.seller, [
    { ...suite, quantity: 3, addOns: [products.addOn] },
  ]);
  const [given, offered, kept] = (await seller('licences')).licences;
  const offer = ({ id }) => seller('transfers', { licenceId: id, email: people.recipient });
  await recipient(`transfers/${(await offer(given)).id}/accept`, {});
  await offer(offered);
  await activate(kept.key, 'desktop');

  const imported = await fetch(`${shop.url}/api/admin/licences/import`, {
    method: 'POST',
    headers: { authorization: `Bearer ${shop.adminToken}`, 'content-type': 'text/csv' },
    body: `key,email,product,purchased,support_until
${importedKey},${people.importee},${products.suite},2019-03-14,2023-03-14`,
  });
  expect(imported.status).toBe(200);
  await activate(importedKey, 'laptop');

  const erased = 'erased@example.com';
  await shop.buy(erased, [suite]);
  await expect(async () => {
    const erasure = { email: erased, revokeLicences: true, reason: 'Asked to be forgotten' };
    await asOperator(shop, 'customers/erase', erasure);
  }).toPass({ timeout: 60_000 });

  const moves = { 'moving@example.com': people.mover, 'jo@example.com': jo.unicode };
  const moved = [];
  for (const email of Object.keys(moves)) {
    moved.push(await shop.buy(email, [suite]));
    const user = await signInAs(shop, email);
    await user('licences');
  }
  await shop.stop();
  for (const [from, to] of Object.entries(moves)) changeAddress(shop.dataDir, from, to);
  await shop.restart();
  const mover = await signInAs(shop, people.mover);
  const [subscription] = (await mover('subscriptions')).subscriptions;
  await mover(`subscriptions/${subscription.id}/stop`, {});
  const signedInJo = await signInAs(shop, jo.unicode);
  await signedInJo('licences');
  const josOrder = await shop.buy(jo.ascii, [suite]);

  const pending = await shop.order(people.guest, [suite]);
  const receipt = ({ id, token, transactionId }) => ({ id, token, transactionId });
  return {
    orders: [seats, suites, ...moved, josOrder].map(receipt),
    pendingOrder: receipt(pending),
    replacedKey: seatOf(leaver).key,
    formerAddresses: [leaver, erased, ...Object.keys(moves)],
  };
}

export type Known = Awaited<ReturnType<typeof fillShop>>;
