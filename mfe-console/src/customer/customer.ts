import type { AnswerOf } from '@aerodeck/module-kit/domain';

export type Customer = AnswerOf<'GET /api/admin/customers/{id}'>;
export type Licence = AnswerOf<'POST /api/admin/customers/{id}/licences'>['licences'][number];
