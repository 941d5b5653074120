import type { Brand } from '@aerodeck/shared-domain';

export function sandboxSupportUrl({ slug }: Pick<Brand, 'slug'>): string {
  return `https://support.${slug}.example`;
}

/** The name is quoted, or a comma in it would start a second address. */
export function sandboxMailFrom({ name, slug }: Pick<Brand, 'name' | 'slug'>): string {
  return `"${name.replace(/["\\]/g, '\\$&')}" <shop@${slug}.example>`;
}
