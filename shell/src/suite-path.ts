import { brand } from '@aerodeck/shared-domain';

export const suitePath = `/buy-${brand.slug}-suite`;
