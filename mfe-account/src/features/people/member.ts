import type { AnswerOf } from '@aerodeck/module-kit/domain';

export type Member = AnswerOf<'GET /api/members'>['members'][number];

export type MemberAction = 'role' | 'hand-over' | 'remove' | 'keys' | 'invite';

export interface MemberDialogProps {
  member: Member;
  /** With what to tell the user. */
  onDone(outcome: string): void;
  onClose(): void;
}
