import { z } from 'zod';
import { extensionPrefix, firstSegment, type AddedLink, type AddedPage } from '../format/additions';
import { additionsSchema } from '../release/additions-schema';
import type { RemoteConfig } from './config';

export interface ModuleDefinition<Point extends string = string> extends Pick<
  RemoteConfig,
  'name' | 'prerender' | 'postcss' | 'alias'
> {
  /** Pages by path, each below the module's name: `/courses`, `/courses/:id`, `/courses/*`. */
  pages?: Record<string, { file: string } & Omit<AddedPage, 'pattern' | 'page'>>;
  /** Links stand after the place's own, by `order` and then by the name of their module. */
  links?: AddedLink[];
  /** A component for each extension point, ordered as links are. */
  extensions?: Partial<Record<Point, { file: string; order?: number }>>;
  /** Files by name: the slots that this module provides, and pages that the shell routes to. */
  exposes?: Record<string, string>;
}

/** Says all that a module adds to the shop. The default export of `module.config.ts`. */
export function defineModule(definition: ModuleDefinition): RemoteConfig {
  const { pages = {}, links = [], extensions = {}, ...config } = definition;
  const exposes = { ...config.exposes };
  // A name follows the path or the point, so that a fallback has the same page under it.
  const expose = (name: string, file: string): string => ((exposes[name] = file), name);

  const parsed = additionsSchema.safeParse({
    pages: Object.entries(pages)
      .sort(([a], [b]) => vagueness(a).localeCompare(vagueness(b)))
      .map(([pattern, { file, ...texts }]) => {
        if (firstSegment(pattern) !== config.name) {
          throw new Error(`The page ${pattern} must be at or below /${config.name}.`);
        }
        const name = `page${pattern.replaceAll('/', '.').replace(/[:*?]/g, '_')}`;
        return { pattern, page: expose(name, file), ...texts };
      }),
    links,
    extensions: Object.entries(extensions).flatMap(([point, given]) =>
      given
        ? { point, expose: expose(extensionPrefix + point, given.file), order: given.order }
        : [],
    ),
  });
  if (!parsed.success) throw new Error(`module.config.ts:\n${z.prettifyError(parsed.error)}`);
  const addsAny = Object.values(parsed.data).some((list: unknown[]) => list.length > 0);
  return { kind: 'remote', ...config, exposes, ...(addsAny && { adds: parsed.data }) };
}

/**
 * The first page that fits a path shows, so `/courses/new` must come before `/courses/:id`, and
 * `/courses/:id/*` before `/courses/*`. Each segment gives a digit, and the first that differs decides.
 */
function vagueness(pattern: string): string {
  const digit = (segment: string): number =>
    segment === '*' ? 3 : segment.endsWith('?') ? 2 : segment.startsWith(':') ? 1 : 0;
  return pattern.split('/').map(digit).join('');
}
