import type { Caller } from '../tokens/caller';

/** Who makes a change through the admin API, and why: the part of a history entry that says so. */
export interface Acting {
  actor: 'operator';
  /** An address, or a token's name. Null for the `ADMIN_TOKEN`. */
  actorName: string | null;
  reason: string | null;
}

export const theOperator: Acting = { actor: 'operator', actorName: null, reason: null };

export function actingAs({ kind, name }: Caller, reason: string | null = null): Acting {
  return { actor: 'operator', actorName: kind === 'operator' ? null : name, reason };
}
