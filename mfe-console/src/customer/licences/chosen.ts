import type { AnswerOf } from '@aerodeck/module-kit/domain';
import { count } from '@aerodeck/module-kit/ui';

/** One licence, several of one customer, or all that a customer still has from an order. */
export interface Chosen {
  name: string;
  choice: { ownerId: string; keys?: string[]; orderId?: string };
}

export type Touched = AnswerOf<'POST /api/admin/licences/preview'>;

export const noneLeft =
  'This customer has no such licence now. It was moved, given away or revoked.';

export const labelFor = (verb: string, { choice }: Chosen): string =>
  choice.orderId ? `${verb} all` : choice.keys?.length === 1 ? verb : `${verb} these`;

export const describeOffline = (devices: number): string | false =>
  devices > 0 &&
  `${count(devices, 'device was', 'devices were')} activated offline. Such a device goes on working, and keeps its place until its token ends.`;
