import type { AnswerOf } from '@aerodeck/module-kit/domain';

export type Sales = AnswerOf<'GET /api/admin/sales'>;
export type Takings = Pick<Sales, 'sales' | 'refunded' | 'chargedBack' | 'net'>;
