import type { Brand } from '@aerodeck/shared-domain';
import { colourVariables } from '@aerodeck/shared-domain/storefront';

/**
 * Gives an element the brand's colours, but for those that the site sets. A variable cannot fall back
 * on its own inherited value, so that goes through a second name.
 */
export function brandColours(brand: Brand): CSSStyleSheet {
  const variables = colourVariables(brand);
  const read = variables.map(([name, colour]) => `${name}-or-brand:var(${name},${colour})`);
  const set = variables.map(([name]) => `${name}:var(${name}-or-brand)`);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`:host{${read.join(';')}}:host>div{${set.join(';')}}`);
  return sheet;
}
