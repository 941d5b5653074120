import type { Host } from '@aerodeck/module-kit';
import type { BodyOf } from '@aerodeck/module-kit/domain';
import { request } from '@aerodeck/module-kit/request';
import { getIdToken } from '../../session/session';

/** The shop refuses a sign-in that is not fresh, and tells the customer's address of the change. */
export async function announceChange(
  host: Host,
  body: BodyOf<'POST /api/security-changes'>,
): Promise<void> {
  const token = await getIdToken({ forceRefresh: true });
  await request(host, 'POST /api/security-changes', { token, body });
}
