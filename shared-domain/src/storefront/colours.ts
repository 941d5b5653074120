import type { Brand } from '@aerodeck/shared-domain';

/** The brand's colours, under the names of the CSS variables that every module reads. */
export function colourVariables({ colours }: Brand): [name: string, colour: string][] {
  return [
    ['--aerodeck-accent', colours.accent],
    ['--aerodeck-on-accent', colours.onAccent],
    ['--aerodeck-text', colours.text],
    ['--aerodeck-muted', colours.muted],
  ];
}
