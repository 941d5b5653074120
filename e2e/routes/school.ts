import { invoice } from '../schools/steps';
import { newEmail, type ShopClient } from '../support/shop-client';

export const products = {
  suite: 'aerodeck-suite-b737-annual',
  trainer: 'win-fms-trainer-b738-personal-annual',
  addOn: 'hud',
};

/**
 * A customer with one of everything: a Suite, a Suite on offer, an open invitation, a quote, an
 * unpaid invoice, and trainer seats, two of them held by a class.
 */
export async function createSchool(shop: ShopClient) {
  const owner = await shop.createUser(newEmail('owner'));
  const holder = await shop.createUser(newEmail('holder'));
  const recipient = await shop.createUser(newEmail('recipient'));
  const classmate = newEmail('classmate');
  const className = 'Evening class';
  const asOwner = (path: string, body?: unknown) => shop.api(path, { body, token: owner.idToken });

  const order = await shop.buy(owner.email, [
    { product: products.suite, quantity: 2 },
    { product: products.trainer, quantity: 3 },
  ]);
  const another = { email: owner.email, lines: [{ product: products.suite, quantity: 1 }] };
  const quotation = await asOwner('/api/quotations', { ...another, company: invoice.company });
  const invoiced = await asOwner('/api/orders', { ...another, invoice });
  // This reads the invoice's number from Paddle, so that the owner's view no longer changes.
  await shop.api(`/api/orders/${invoiced.id}`, invoiced);
  const students = [{ email: holder.email }, { email: classmate }];
  await asOwner('/api/seat-assignments', { product: products.trainer, students, className });

  const { licences } = await asOwner('/api/licences');
  const [suite, offered] = licences.filter(({ kind }) => kind === 'suite');
  const seatOf = (email: string) => licences.find((seat) => seat.holder?.email === email);
  const [heldSeat, otherSeat] = [seatOf(holder.email), seatOf(classmate)];
  const transfer = await asOwner('/api/transfers', {
    licenceId: offered.id,
    email: recipient.email,
  });
  const invitation = await asOwner('/api/members', { email: recipient.email, role: 'instructor' });
  await shop.api('/api/activations', {
    body: { key: otherSeat.key, deviceId: 'classmate-laptop', deviceName: 'Laptop of a classmate' },
  });
  const [device] = (await asOwner(`/api/licences/${otherSeat.id}/devices`)).devices;
  const found = { token: shop.adminToken, body: { text: order.id } };
  const [{ customerId }] = (await shop.api('/api/admin/matches', found)).matches;

  return {
    ...{ owner, holder, recipient, classmate, className, asOwner },
    ...{ order, licences, suite, heldSeat, otherSeat, transfer, invitation, device, customerId },
    ...{ quotation, invoiced },
    subscriptionId: String(suite.subscriptionId),
  };
}

/** Invites the user, who accepts. Gives the member's id. */
export async function joinAccount(shop: ShopClient, owner, user, role: string): Promise<string> {
  const body = { email: user.email, role };
  const { id } = await shop.api('/api/members', { body, token: owner.idToken });
  await shop.api(`/api/members/${id}/accept`, { body: {}, token: user.idToken });
  return id;
}

export type School = Awaited<ReturnType<typeof createSchool>>;
