import type { Order } from '@aerodeck/shared-domain';
import type { Host } from '@aerodeck/shared-domain/contract';
import { ApiError, request } from '@aerodeck/shared-domain/request';

/** The order, or nothing when the shop knows none with this id and token. */
export async function getOrder(
  host: Host,
  { id, token }: { id: string; token: string },
  signal?: AbortSignal,
): Promise<Order | undefined> {
  try {
    return await request<Order>(host, 'GET /api/orders/{id}', { params: { id }, token, signal });
  } catch (error) {
    if (error instanceof ApiError && [400, 401, 403, 404].includes(error.status)) return undefined;
    throw error;
  }
}
