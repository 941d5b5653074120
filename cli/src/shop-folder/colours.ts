import { sampleBrand } from '@aerodeck/api';
import type { Brand } from '@aerodeck/shared-domain';
import { colord, extend, type Plugin } from 'colord';
import a11y from 'colord/plugins/a11y';
import hwb from 'colord/plugins/hwb';
import names from 'colord/plugins/names';
import { z } from 'zod';
import type { Report } from './findings';

extend([a11y, hwb, names] as Plugin[]);

const white = '#ffffff';
const black = '#000000';
const leastContrast = 4.5;

const colour = z
  .string()
  .trim()
  .refine((text) => colord(text).isValid(), 'Give a CSS colour, such as #0b7079')
  .transform((text) => onWhite(text, colord(text).alpha()));

export const coloursSchema = z
  .strictObject({
    accent: colour.default(sampleBrand.colours.accent),
    onAccent: colour.optional(),
    text: colour.default(sampleBrand.colours.text),
    muted: colour.default(sampleBrand.colours.muted),
  })
  .transform(({ accent, onAccent, text, muted }) => {
    const readsBetter = contrast(white, accent) >= contrast(black, accent) ? white : black;
    return { accent, onAccent: onAccent ?? readsBetter, text, muted };
  });

export function checkColours(colours: Brand['colours'], fault: Report): void {
  function check(field: keyof typeof colours, backgrounds: Record<string, string>): void {
    for (const [name, background] of Object.entries(backgrounds)) {
      const ratio = contrast(colours[field], background);
      if (ratio >= leastContrast) continue;
      const finding = `${colours[field]} on ${name} (${background}) has a contrast of ${ratio}`;
      return fault(`colours.${field}`, `${finding}, and needs ${leastContrast} to be read.`);
    }
  }
  // The tints are --ad-accent-soft and --ad-subtle of shared-ui's surface.module.css.
  const backgrounds = {
    white,
    'the tint of accent': onWhite(colours.accent, 0.08),
    'the tint of muted': onWhite(colours.muted, 0.06),
  };
  for (const field of ['accent', 'text', 'muted'] as const) check(field, backgrounds);
  check('onAccent', { accent: colours.accent });
}

function contrast(one: string, other: string): number {
  return colord(one).contrast(other);
}

/** As CSS mixes in sRGB. colord's own `mix` works in another colour space. */
function onWhite(text: string, share: number): string {
  const { r, g, b } = colord(text).toRgb();
  const mix = (channel: number): number => channel * share + 255 * (1 - share);
  return colord({ r: mix(r), g: mix(g), b: mix(b) }).toHex();
}
