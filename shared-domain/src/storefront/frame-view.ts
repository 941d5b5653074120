import type { TextPage } from '@aerodeck/shared-domain';
import { requirementsPages, type RequirementsPage } from './requirements-view';
import type { ShopData } from './shop-data';

/** What the header and the footer need to know. An address that does not apply is empty. */
export interface FrameView {
  hasAbout: boolean;
  hasSupport: boolean;
  /** The publisher's pages that the header does not lead to. */
  pages: TextPage[];
  requirementPages: RequirementsPage[];
  supportUrl: string;
  /** The legal texts that are on other sites. */
  legal: Record<'terms' | 'privacy' | 'refunds' | 'imprint', string>;
}

export function frameView(data: ShopData): FrameView {
  const { shop, settings } = data;
  const has = (page: string): boolean => shop.pages.some(({ name }) => name === page);
  const outside = (page: keyof FrameView['legal']): string =>
    has(page) ? '' : (settings.legal[page] ?? '');
  return {
    hasAbout: has('about'),
    hasSupport: has('support'),
    pages: shop.pages.filter(({ name }) => name !== 'about' && name !== 'support'),
    requirementPages: requirementsPages(data),
    supportUrl: settings.supportUrl,
    legal: {
      terms: outside('terms'),
      privacy: outside('privacy'),
      refunds: outside('refunds'),
      imprint: outside('imprint'),
    },
  };
}
