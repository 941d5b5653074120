import type { Transfer } from '@aerodeck/shared-domain';
import { expect, test } from '@jest/globals';
import { postgresUrl } from '../../testing/databases';
import { products } from '../../testing/test-customer';
import { TestDevice } from '../../testing/test-device';
import { useShop } from '../../testing/test-shop';

const shop = useShop();

async function onOffer(quantity = 1) {
  const [seller, buyer] = [await shop.customer(), await shop.customer()];
  const purchase = await seller.buy({ product: products.suite, quantity, addOns: ['hud'] });
  const licence = (await seller.licences())[0]!;
  const request = { licenceId: licence.id, email: buyer.email };
  const transfer = await seller.ask<Transfer>('POST /api/transfers', request);
  const [accept = '', cancel = ''] = ['accept', 'cancel'].map(
    (verb) => `POST /api/transfers/${transfer.id}/${verb}`,
  );
  return { seller, buyer, purchase, licence, request, transfer, accept, cancel };
}

test('the recipient gets a new key with the add-ons and support, and the seller stops paying', async () => {
  const { seller, buyer, purchase, licence, transfer, accept } = await onOffer(2);
  const device = new TestDevice(shop, licence.key);
  await device.claims();
  expect(await buyer.ask('GET /api/transfers')).toEqual({ incoming: [transfer], outgoing: [] });
  expect((await seller.licences())[0]?.transfer?.to).toBe(buyer.email);

  await buyer.ask(accept);
  const received = (await buyer.licences())[0]!;
  expect((await buyer.ask(accept)).status).toBe('accepted');
  expect(await buyer.licences()).toEqual([
    {
      ...licence,
      key: received.key,
      renews: false,
      subscriptionId: null,
      state: { ...licence.state, canExtend: true, nextPayment: null },
    },
  ]);
  expect((await device.refresh()).body.code).toBe('unknown-key');
  expect((await new TestDevice(shop, received.key).claims()).addOns).toEqual(['hud']);

  await shop.runJobs();
  const { items } = await shop.paddle(`GET /subscriptions/${purchase.subscriptionId}`);
  expect(items).toMatchObject([{ quantity: 1 }]);
  expect(JSON.stringify(await buyer.mail())).toContain(received.key);
  const sellerSees = [
    await seller.mail(),
    await seller.licences(),
    await seller.readOrder(purchase),
  ];
  expect(JSON.stringify(sellerSees)).not.toContain(received.key);
});

test('transferring the last licence ends its subscription', async () => {
  const { buyer, purchase, accept } = await onOffer();
  await buyer.ask(accept);
  await shop.runJobs();
  const subscription = await shop.paddle(`GET /subscriptions/${purchase.subscriptionId}`);
  expect(subscription.scheduled_change).toMatchObject({ action: 'cancel' });
});

test.each(['seller', 'buyer'] as const)('the %s can back out', async (side) => {
  const offer = await onOffer();
  await offer[side].ask(offer.cancel);
  expect((await offer.buyer.call(offer.accept)).body.code).toBe('transfer-cancelled');
  expect(await offer.seller.licences()).toEqual([offer.licence]);
});

test.each(['cancel', 'accept'] as const)(
  'repeating %s says nothing of the licence’s present state',
  async (verb) => {
    const offer = await onOffer();
    const { addOns, paidUntil, ...rest } = offer.transfer;
    expect([addOns, paidUntil]).toEqual([['hud'], offer.licence.paidUntil]);
    const { status } = await offer.buyer.ask(offer[verb]);
    expect(await offer.buyer.ask(offer[verb])).toEqual({ ...rest, status });
  },
);

test('accepting an old offer again is refused once the licence has moved on', async () => {
  const { seller, buyer, request, accept } = await onOffer();
  await buyer.ask(accept);
  const back = await buyer.ask('POST /api/transfers', { ...request, email: seller.email });
  await seller.ask(`POST /api/transfers/${back.id}/accept`);
  const { status, body } = await buyer.call(accept);
  expect([status, body.code]).toEqual([409, 'out-of-date']);
  expect(body.detail).toContain('no longer yours');
});

test('accepting again is refused once the licence is revoked', async () => {
  const { buyer, purchase, accept } = await onOffer();
  await buyer.ask(accept);
  await shop.control(`transactions/${purchase.transactionId}/refund`);
  await shop.runJobs();
  expect((await buyer.call(accept)).body.detail).toContain('now revoked');
});

test('an offer is accepted only if the licence has all that was shown', async () => {
  const { buyer, transfer, accept } = await onOffer();
  const code = async (change: object) =>
    (await buyer.call(accept, { shown: { ...transfer, ...change } })).body.code;
  expect(await code({ addOns: ['hud', 'neo'] })).toBe('out-of-date');
  expect(await code({ paidUntil: '2999-01-01T00:00:00Z' })).toBe('out-of-date');
  expect(await code({ paidUntil: 'soon' })).toBe('invalid-request');
  expect(await buyer.licences()).toEqual([]);
  expect(await code({ addOns: [], paidUntil: '2020-01-01T00:00:00Z' })).toBeUndefined();
  expect(await buyer.licences()).toHaveLength(1);
});

test('backing out of an old offer is refused when a later one is open or accepted', async () => {
  const { seller, buyer, request, cancel } = await onOffer();
  const codes = async () => [
    (await seller.call(cancel)).body.code,
    (await buyer.call(cancel)).body.code,
  ];
  await seller.ask(cancel);
  const toOther = await seller.ask('POST /api/transfers', { ...request, email: 'c@example.com' });
  expect(await codes()).toEqual(['out-of-date', undefined]);
  await seller.ask(`POST /api/transfers/${toOther.id}/cancel`);
  const later = await seller.ask('POST /api/transfers', request);
  expect(await codes()).toEqual(['out-of-date', 'out-of-date']);
  await buyer.ask(`POST /api/transfers/${later.id}/accept`);
  expect(await codes()).toEqual(['out-of-date', 'out-of-date']);
});

test('an offer that shows a replaced key is refused', async () => {
  const { seller, buyer, licence, request, accept } = await onOffer();
  await buyer.ask(accept);
  const offer = (key?: string) =>
    buyer.call('POST /api/transfers', { ...request, email: seller.email, key });
  expect((await offer(licence.key)).body.code).toBe('out-of-date');
  expect((await offer((await buyer.licences())[0]?.key)).status).toBe(200);
});

test('an offer lasts 14 days, and can then be made again', async () => {
  const { seller, buyer, request, transfer, accept } = await onOffer();
  await shop.advance(13);
  expect((await seller.ask('POST /api/transfers', request)).id).toBe(transfer.id);
  await shop.advance(1);
  expect((await buyer.call(accept)).body.code).toBe('transfer-expired');
  expect((await seller.ask('POST /api/transfers', request)).id).not.toBe(transfer.id);
});

test('what cannot be transferred is refused with its reason', async () => {
  const { seller, buyer, purchase, request, accept } = await onOffer();
  const stranger = await shop.customer();
  const offer = async (change: object, by = seller) =>
    (await by.call('POST /api/transfers', { ...request, ...change })).body.code;
  await seller.buy({ product: products.trainer, quantity: 1 });

  expect(await offer({ email: stranger.email })).toBe('already-offered');
  expect(await offer({ email: seller.email })).toBe('own-address');
  expect(await offer({ licenceId: (await seller.licences())[1]?.id })).toBe('not-transferable');
  expect(await offer({}, stranger)).toBe('not-found');
  expect((await stranger.call(accept)).status).toBe(404);
  expect((await seller.call(accept)).body.code).toBe('not-recipient');
  await shop.control(`transactions/${purchase.transactionId}/refund`);
  await shop.runJobs();
  expect((await buyer.call(accept)).body.code).toBe('licence-not-active');
});

(postgresUrl ? test : test.skip)(
  'of accepting and cancelling at once on PostgreSQL, one wins',
  async () => {
    const { seller, buyer, accept, cancel } = await onOffer();
    const [accepted, cancelled] = await Promise.all([buyer.call(accept), seller.call(cancel)]);
    expect([accepted.status, cancelled.status].sort()).toEqual([200, 409]);
    expect(await buyer.licences()).toHaveLength(accepted.status === 200 ? 1 : 0);
  },
);
