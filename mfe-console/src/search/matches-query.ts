import type { SignedRequest } from '@aerodeck/module-kit/data';
import type { Found } from './match';

export function matchesQuery(
  request: SignedRequest,
  text: string,
): { queryKey: string[]; queryFn(): Promise<Found> } {
  return {
    queryKey: ['matches', text],
    queryFn: () => request('POST /api/admin/matches', { body: { text } }),
  };
}
