import type { Shop } from '../support/shop';
import { send } from '../support/shop-client';
import { asOperator, people, signInAs, type Known } from './fill-shop';

/** What the operator finds, or the status of the refusal. */
export async function search(shop: Shop, reference: string) {
  const call = { body: { reference }, token: shop.adminToken };
  const response = await send(`${shop.url}/api/admin/searches`, call);
  return response.ok ? response.json() : { status: response.status };
}

async function readCustomer(shop: Shop, email: string) {
  const ask = await signInAs(shop, email);
  const [{ licences }, { seats }] = [await ask('licences'), await ask('held-seats')];
  return {
    licences,
    heldSeats: seats,
    devices: await byKey(
      [...licences, ...seats].map(({ id }) => id),
      (id) => ask(`licences/${id}/devices`),
    ),
    orders: await ask('orders'),
    subscriptions: await ask('subscriptions'),
    transfers: await ask('transfers'),
  };
}

async function byKey(keys: string[], read: (key: string) => Promise<unknown>) {
  return Object.fromEntries(await Promise.all(keys.map(async (key) => [key, await read(key)])));
}

/** All that the routes say of a filled shop, but for Jo's account, whose spellings may be merged. */
export async function readShop(shop: Shop, known: Known) {
  const addresses = Object.values(people);
  const exported = await asOperator(shop, 'licences/export?format=json');
  const pseudonyms = exported
    .map(({ email }) => email)
    .filter((email) => email.endsWith('@erased.invalid'));
  return {
    exported,
    searches: await byKey(
      [...addresses, ...known.formerAddresses, ...pseudonyms, known.replacedKey],
      (reference) => search(shop, reference),
    ),
    orders: await Promise.all(
      [...known.orders, known.pendingOrder].map(({ id, token }) =>
        shop.api(`/api/orders/${id}`, { token }),
      ),
    ),
    customers: await byKey(addresses, (email) => readCustomer(shop, email)),
  };
}
