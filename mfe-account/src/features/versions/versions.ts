import type { AnswerOf } from '@aerodeck/module-kit/domain';

export type Versions = AnswerOf<'GET /api/licences/{id}/versions'>;
export type Version = Versions['versions'][number];
