// Never run: `tsc` checks this file, and fails where an expected error does not come.
import type { Order } from '../core';
import { request } from './request';

const host = { apiUrl: '' };
const params = { id: 'an-id' };

export const answers: [Order, Blob, undefined, { own: true }] = [
  await request(host, 'GET /api/orders/{id}', { params }),
  await request(host, 'GET /api/seats.csv', { as: 'blob' }),
  await request(host, 'POST /api/activations/deactivate', { body: { key: '', deviceId: '' } }),
  await request<{ own: true }>(host, 'GET /api/things', { query: { any: 1 } }),
];
await request(host, 'GET /api/licences');
await request(host, 'GET /api/licences', { query: { kind: 'suite', after: null } });
await request(host, 'POST /api/admin/licences/import', { body: new Blob() });

// @ts-expect-error The answer is the operation's, whatever the caller expects.
export const other: Order = await request(host, 'GET /api/licences');
// @ts-expect-error There is no such path.
await request(host, 'GET /api/things');
// @ts-expect-error The path has no such method.
await request(host, 'DELETE /api/licences');
// @ts-expect-error The path needs its id.
await request(host, 'GET /api/orders/{id}');
// @ts-expect-error There is no such kind.
await request(host, 'GET /api/licences', { query: { kind: 'other' } });
// @ts-expect-error The operation takes no query.
await request(host, 'GET /api/transfers', { query: { limit: 1 } });
// @ts-expect-error The body needs an address.
await request(host, 'POST /api/transfers', { body: { licenceId: '' } });
// @ts-expect-error A download cannot be read as JSON.
await request(host, 'GET /api/seats.csv');
