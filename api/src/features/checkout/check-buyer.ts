import { addressAdvice, displayAddress, readAddress } from '@aerodeck/shared-domain/readers';
import type { FastifyRequest } from 'fastify';
import { badRequest, conflict } from '../../platform/http/problem';

/** Anyone may buy for any address. Licences that exist, and credit, are for that address alone. */
export async function checkBuyer(
  request: FastifyRequest,
  email: string,
  needsOwner: boolean,
): Promise<void> {
  if (!needsOwner) {
    if (readAddress(email)) return;
    throw badRequest('invalid-request', `email: ${addressAdvice}`);
  }
  const { email: owner } = await request.authenticate();
  if (owner === email) return;
  const detail = `This order must be placed as ${displayAddress(owner)}.`;
  throw conflict('not-the-owner', detail);
}
