import type { ShopClient } from '../support/shop-client';

/** What a customer has, less whatever changes as time passes. */
export async function readAccount(shop: ShopClient, token: string) {
  async function list(name: string, fields: string[]) {
    const rows = (await shop.api(`/api/${name}`, { token }))[name];
    return rows.map((row) => Object.fromEntries(fields.map((field) => [field, row[field]])));
  }
  const licenceFields = ['id', 'key', 'product', 'addOns', 'paidUntil', 'holder', 'deviceCount'];
  return {
    licences: await list('licences', licenceFields),
    orders: await list('orders', ['id', 'status', 'total', 'lines']),
    subscriptions: await list('subscriptions', ['id', 'interval', 'startedAt']),
  };
}
