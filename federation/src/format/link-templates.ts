import type { AddedLink } from './additions';

// The server draws the links that modules add, so that the header does not move when the page
// starts. It runs no React, so the shell's build leaves it the markup of one link for each place.

/** What the shell renders into its document in place of real links. */
export const sampleLinks = (['header', 'footer'] as const).map((place): AddedLink => ({
  place,
  label: '{label}',
  to: `{${place}}`,
}));

/** Makes comments of the samples, which a server that does not fill them in can leave alone. */
export function hideSampleLinks(html: string): string {
  return html.replace(/<a [^>]*>\{label\}<\/a>/g, '<!--link $&-->');
}

/** `links` hold HTML, not text. */
export function fillLinks(html: string, links: readonly AddedLink[]): string {
  return html.replace(/<!--link (.*?)-->/g, (_, sample: string) =>
    links
      .filter(({ place }) => sample.includes(`{${place}}`))
      .map(({ label, to }) => sample.replace(/\{\w+\}/g, (gap) => (gap === '{label}' ? label : to)))
      .join(''),
  );
}
