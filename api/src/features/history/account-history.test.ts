import { expect, test } from '@jest/globals';
import { products } from '../../testing/test-customer';
import { TestDevice } from '../../testing/test-device';
import { addMember } from '../../testing/test-members';
import { TestOperator } from '../../testing/test-operator';
import { useShop } from '../../testing/test-shop';
import { subscribeTo } from '../../testing/test-subscription';

const t = useShop();
const product = products.trainer;
const history = async (who) =>
  (await who.ask('GET /api/account-history')).entries.map((entry) => `${entry.who}: ${entry.what}`);

test('the history names the member behind each change, and gives no reason of the staff’s', async () => {
  const { owner, id, ids } = await subscribeTo(t, 2);
  const admin = (await addMember(t, owner, 'admin')).inAccount;
  const instructor = (await addMember(t, admin, 'instructor')).inAccount;
  const students = [{ email: 'ann@example.com' }, { email: 'bob@example.com' }];
  await instructor.ask('POST /api/seat-assignments', { product, students });
  await admin.ask('POST /api/seat-releases', { licenceIds: [ids[0]] });
  const seats = { product, seats: 3 };
  const { dueNow } = await admin.ask(`POST /api/subscriptions/${id}/seat-preview`, seats);
  await admin.ask(`PUT /api/subscriptions/${id}/seats`, { ...seats, dueNow });
  await owner.ask(`POST /api/subscriptions/${id}/stop`, {});
  await admin.ask(`POST /api/subscriptions/${id}/resume`, {});
  await admin.ask(`POST /api/subscriptions/${id}/stop`, { licenceIds: ids });
  const { key } = (await owner.licences())[1];
  await new TestOperator(t).ask('licences/suspend', { keys: [key], reason: 'Suspected fraud' });

  expect((await history(admin)).sort()).toEqual(
    [
      'Aerodeck: Delivered an order',
      `${owner.email}: Invited ${admin.email} as an admin`,
      `${admin.email}: Joined as an admin`,
      `${admin.email}: Invited ${instructor.email} as an instructor`,
      `${instructor.email}: Joined as an instructor`,
      `${instructor.email}: Assigned 2 seats`,
      `${admin.email}: Released a seat from ann@example.com`,
      `${admin.email}: Raised a subscription to 3 seats`,
      `${owner.email}: Stopped a subscription`,
      `${admin.email}: Resumed a subscription`,
      `${admin.email}: Stopped the renewal of 2 licences`,
      'Aerodeck support: Suspended a licence',
    ].sort(),
  );
  expect(JSON.stringify(await admin.ask('GET /api/account-history'))).not.toContain('fraud');
});

test('neither side of a transfer learns who works for the other', async () => {
  const [seller, buyer] = [await t.customer(), await t.customer()];
  await seller.buy({ product: products.suite, quantity: 1 });
  const [{ id: licenceId, key }] = await seller.licences();
  const sellers = (await addMember(t, seller, 'admin')).inAccount;
  const buyers = (await addMember(t, buyer, 'admin')).inAccount;
  await new TestDevice(t, key).claims();
  const { devices } = await sellers.ask(`GET /api/licences/${licenceId}/devices`);
  await sellers.ask(`DELETE /api/licences/${licenceId}/devices/${devices[0].id}`);
  const { id } = await sellers.ask('POST /api/transfers', { licenceId, email: buyer.email });
  await buyers.ask(`POST /api/transfers/${id}/accept`);

  expect((await history(seller))[0]).toBe(`${buyer.email}: Accepted the transfer of a licence`);
  expect((await history(buyer))[0]).toBe(`${buyers.email}: Accepted the transfer of a licence`);
  expect((await history(buyer)).join()).not.toContain(sellers.email);
});
