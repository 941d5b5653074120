import type { ElementKind } from '../protocol';

/** The height of each element's first page: in one column, and in two. */
const heights: Record<ElementKind, [narrow: string, wide: string]> = {
  trainer: ['calc(1200px + 30cqi + var(--table))', '909px'],
  suite: ['calc(1165px + 28cqi)', '860px'],
  cart: ['max(375px, 540px - 25cqi)', '425px'],
  account: ['755px', '675px'],
  'sign-in': ['440px', '455px'],
};

/**
 * The frame stops what the page's styles would pass down, all but custom properties. Its content
 * floats, because only that escapes an underline drawn by an ancestor. A constructed sheet needs no
 * `style-src`.
 */
export function frameStyles(kind: ElementKind): CSSStyleSheet {
  const [narrow, wide] = heights[kind];
  const reserve = (height: string): string =>
    `.frame>[aria-busy]{min-height:var(--aerodeck-reserved-height,${height})}`;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    ':host{display:block;box-sizing:border-box;width:100%}' +
      // A trainer whose licence type is known also shows its table of discounts.
      ':host([licence]) .frame{--table:210px}' +
      ':host([hidden]){display:none}' +
      '.frame{all:initial;--table:0px;display:flow-root;container-type:inline-size;direction:ltr;' +
      'visibility:inherit;pointer-events:inherit;background:var(--aerodeck-background,#fff)}' +
      '.frame>div{float:left;width:100%;outline:none}' +
      `${reserve(narrow)}@container (min-width:768px){${reserve(wide)}}`,
  );
  return sheet;
}
