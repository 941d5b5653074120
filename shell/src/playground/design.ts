import type { Brand } from '@aerodeck/shared-domain';
import type { ElementKind } from '../embed/protocol';

export const coloursOf = ({
  colours,
}: Brand): Record<string, { label: string; initial: string }> => ({
  accent: { label: 'Accent', initial: colours.accent },
  'on-accent': { label: 'On accent', initial: colours.onAccent },
  text: { label: 'Text', initial: colours.text },
  muted: { label: 'Muted text', initial: colours.muted },
  background: { label: 'Background', initial: '#ffffff' },
});

/** What the integrator has chosen. Whatever they have left alone is missing or empty. */
export interface Design {
  kind: ElementKind;
  attributes: Record<string, string>;
  colours: Record<string, string>;
}

export function chosenAttributes({ attributes }: Design): [string, string][] {
  return Object.entries(attributes).filter(([, value]) => value !== '');
}

export function chosenVariables(design: Design): [string, string][] {
  return Object.entries(design.colours).map(([name, value]) => [`--aerodeck-${name}`, value]);
}

export function writeSnippet(shopUrl: string, design: Design): string {
  const tag = `aerodeck-${design.kind}`;
  const attributes = chosenAttributes(design).map(
    ([name, value]) =>
      ` ${name}="${value.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)}"`,
  );
  const rules = chosenVariables(design).map(([name, value]) => `    ${name}: ${value};`);
  return [
    `<script src="${shopUrl}/embed.js" async></script>`,
    `<${tag}${attributes.join('')}></${tag}>`,
    ...(rules.length > 0 ? ['<style>', `  ${tag} {`, ...rules, '  }', '</style>'] : []),
  ].join('\n');
}
