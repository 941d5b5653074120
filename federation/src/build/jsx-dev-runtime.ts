import type { ElementType, Key, ReactElement } from 'react';
import { jsx, jsxs } from 'react/jsx-runtime';

export { Fragment } from 'react/jsx-runtime';

/** Stands in for React's own, which fails under the production React of a deployed shell. */
export function jsxDEV(type: ElementType, props: unknown, key: Key, fixed: boolean): ReactElement {
  return (fixed ? jsxs : jsx)(type, props, key);
}
