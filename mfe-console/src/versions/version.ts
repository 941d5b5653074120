import type { AnswerOf } from '@aerodeck/module-kit/domain';

type Listing = AnswerOf<'GET /api/admin/versions'>;
export type Version = Listing['versions'][number];
export type Program = Listing['programs'][number];

export function titlesOf({ products }: Version, programs: Program[]): string[] {
  const titleOf = (key: string): string =>
    programs.find((program) => program.products.includes(key))?.title ?? key;
  return [...new Set(products.map(titleOf))];
}
