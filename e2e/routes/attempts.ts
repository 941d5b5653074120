import type { Arguments } from './operations';
import { invoice } from '../schools/steps';
import { products, type School } from './school';

/** Routes that anyone may call, and that name nothing of a customer's. */
export const publicRoutes = [
  'GET /.well-known/jwks.json',
  'GET /api/downloads/files/{id}',
  'GET /api/downloads/newest/{pass}',
  'GET /api/hand-offs/{id}',
  'GET /api/openapi.json',
  'GET /api/pages/{name}',
  'GET /api/products',
  'POST /api/downloads/versions',
  // A quote's id is its secret.
  'GET /api/quotations/{id}',
  'GET /api/quotations/{id}/pdf',
  'POST /api/key-requests',
  'POST /api/quotes',
  'POST /api/codes/check',
];

export interface Attempt extends Arguments {
  /** It names nothing by id, so it may succeed for a stranger, on the stranger's own things. */
  isOwnScope?: boolean;
  /** It would end a signed-in stranger's own sign-in, which the walk still needs. */
  signsOut?: boolean;
  /** Whom it works for, when that is not the owner's id token. */
  rightful?: 'order' | 'invoiced' | 'recipient' | 'holder' | 'key' | 'paddle';
}

/**
 * For each other route but the operator's, a request for the school's things by a caller with this
 * address. They are in an order in which each works for its rightful caller.
 */
export function attemptsOn(school: School, email = school.owner.email): Record<string, Attempt> {
  const { order, invoiced, suite, otherSeat, subscriptionId, className } = school;
  const subscription = { path: [subscriptionId] };
  const seats = { product: products.trainer, seats: 3 };
  const addOn = { product: products.addOn, licenceIds: [suite.id] };
  const member = { path: [school.invitation.id] };
  const own = { isOwnScope: true };
  // A key is its own credential. These name the licence by what else a stranger could know of it.
  const byId = { key: otherSeat.id, deviceId: 'classmate-laptop' };
  const offline = { key: otherSeat.key, deviceId: 'lab' };
  const files = [{ name: 'lab.json', content: btoa(JSON.stringify(offline)) }];

  return {
    'POST /api/orders': { body: { email, lines: [{ ...addOn, quantity: 1 }] } },
    'GET /api/orders': own,
    'GET /api/orders/{id}': { path: [order.id], rightful: 'order' },
    'POST /api/orders/{id}/cancel': { path: [order.id], rightful: 'order' },
    'GET /api/invoices/{id}': { path: [order.transactionId] },
    'GET /api/orders/{id}/invoice': { path: [invoiced.id], rightful: 'invoiced' },
    'GET /api/invoices': own,
    'POST /api/invoices/{id}/correct': { path: [invoiced.transactionId], body: invoice },
    'POST /api/invoices/{id}/cancel': { path: [invoiced.transactionId] },
    'GET /api/quotations': own,
    'POST /api/quotations': { body: { email, lines: [addOn], company: invoice.company } },
    'POST /api/quotations/{id}/orders': { path: [school.quotation.id], body: { invoice } },
    'POST /api/webhooks/paddle': {
      rightful: 'paddle',
      body: {
        event_id: 'evt_unsigned',
        event_type: 'subscription.canceled',
        occurred_at: new Date().toISOString(),
        data: { id: subscriptionId, status: 'canceled' },
      },
    },
    'GET /api/attention': own,

    'GET /api/address': own,
    'POST /api/address-codes': own,
    'POST /api/address-proofs': { ...own, body: { code: '123456' } },
    'POST /api/security-changes': { ...own, body: { change: 'authenticator-on' } },

    'GET /api/licences': { ...own, query: { subscriptionId } },
    'GET /api/licences.csv': own,
    'GET /api/licence-summary': own,
    'GET /api/licences/{id}/versions': { path: [otherSeat.id] },
    'POST /api/updates': { rightful: 'key', body: { key: otherSeat.id } },
    'POST /api/licence-quotes': { body: addOn },
    'GET /api/licences/{id}/devices': { path: [otherSeat.id] },
    'POST /api/activations': { rightful: 'key', body: { ...byId, deviceName: 'Laptop' } },
    'POST /api/activations/refresh': { rightful: 'key', body: byId },
    'POST /api/usage': {
      rightful: 'key',
      body: { ...byId, requestId: 'first', minutes: 15, timeZone: 'Europe/Berlin' },
    },
    'POST /api/activations/offline': { body: offline },
    'POST /api/activations/offline/preview': { ...own, body: { files } },
    'POST /api/activations/offline/files': { ...own, body: { files } },
    'DELETE /api/licences/{id}/devices/{deviceId}': { path: [otherSeat.id, school.device.id] },
    'POST /api/activations/deactivate': { rightful: 'key', body: byId },

    'GET /api/subscriptions': own,
    'POST /api/subscriptions/{id}/renewal-preview': {
      ...subscription,
      body: { action: 'stop', licenceIds: [suite.id] },
    },
    'POST /api/subscriptions/{id}/stop': { ...subscription, body: { licenceIds: [suite.id] } },
    'POST /api/subscriptions/{id}/resume': { ...subscription, body: { licenceIds: [suite.id] } },
    'POST /api/subscriptions/{id}/card-update': subscription,
    'PUT /api/subscriptions/{id}/invoicing': { ...subscription, body: { purchaseOrder: '1' } },
    'POST /api/subscriptions/{id}/seat-preview': { ...subscription, body: seats },
    'PUT /api/subscriptions/{id}/seats': { ...subscription, body: { ...seats, dueNow: 0 } },
    'POST /api/subscriptions/{id}/annual-preview': subscription,
    'POST /api/subscriptions/{id}/annual': {
      ...subscription,
      body: { fingerprint: '', dueAtMost: 0 },
    },

    'GET /api/held-seats': { ...own, rightful: 'holder' },
    'GET /api/seats.csv': { ...own, query: { className } },
    'POST /api/seat-assignments/preview': {
      ...own,
      body: { product: products.trainer, roster: { text: 'late@example.com' } },
    },
    'POST /api/seat-assignments': {
      ...own,
      body: { product: products.trainer, students: [{ email: 'late@example.com' }] },
    },
    'GET /api/seat-overview': own,
    'POST /api/course-ends': { body: { className, end: null } },
    'POST /api/seat-releases': { body: { licenceIds: [school.heldSeat.id, otherSeat.id] } },

    'GET /api/transfers': own,
    'POST /api/transfers': { body: { licenceId: suite.id, email: 'buyer@example.com' } },
    'POST /api/transfers/{id}/accept': { path: [school.transfer.id], rightful: 'recipient' },
    'POST /api/transfers/{id}/cancel': { path: [school.transfer.id] },

    'GET /api/accounts': own,
    'GET /api/account-history': own,
    'PUT /api/account-name': { ...own, body: { name: 'Sky School' } },
    'GET /api/members': own,
    'POST /api/members': { ...own, body: { email: 'colleague@example.com', role: 'instructor' } },
    'POST /api/members/{id}/accept': { ...member, rightful: 'recipient' },
    'PUT /api/members/{id}/role': { ...member, body: { role: 'admin' } },
    'POST /api/members/{id}/hand-over': member,
    'DELETE /api/members/{id}/hand-over': member,
    'POST /api/members/{id}/take-over': { ...member, rightful: 'recipient' },
    'GET /api/members/{id}/keys': member,
    'POST /api/members/{id}/replace-keys': member,
    'DELETE /api/members/{id}': member,

    'POST /api/sign-outs': { signsOut: true },
  };
}
