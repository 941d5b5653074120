import { isWellFormed } from './is-well-formed';

const compiled = new Map<string, RegExp>();

/** The first route that fits. Like the router, it ignores letter case and final slashes. */
export function matchRoute<Route extends { pattern: string }>(
  routes: readonly Route[],
  path: string,
): Route | undefined {
  if (!isWellFormed(path)) return undefined;
  return routes.find(({ pattern }) => {
    const expression = compiled.get(pattern) ?? compile(pattern);
    compiled.set(pattern, expression);
    return expression.test(path);
  });
}

function compile(pattern: string): RegExp {
  const parts = pattern
    .split('/')
    .filter(Boolean)
    .map((segment) => {
      if (segment === '*') return '(?:/.*)?';
      if (segment.startsWith(':')) return segment.endsWith('?') ? '(?:/[^/]+)?' : '/[^/]+';
      // A manifest's pattern may have a gap, which only the running shop can fill.
      return `/${segment.replace(/⟦.*?⟧|[^\w-]/g, (part) => (part[1] ? '[^/]+' : `\\${part}`))}`;
    });
  return new RegExp(`^${parts.join('')}/*$`, 'i');
}
