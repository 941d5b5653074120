import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import postcss from 'postcss';
import { scopeAmplifyStyles } from './scope-amplify-styles';

const file = new URL(
  '../../../node_modules/@aws-amplify/ui-react/dist/styles.css',
  import.meta.url,
);
const original = readFileSync(file, 'utf8');
const { css, root } = postcss([scopeAmplifyStyles()]).process(original, { from: file.pathname });
const defined = (text) => new Set(text.match(/--amplify-[\w-]+(?=:)/g));

test('every rule of Amplify’s stylesheet is confined to the widget', () => {
  const selectors = [];
  root.walkRules((rule) => {
    if (rule.parent.name !== 'keyframes') selectors.push(...rule.selectors);
  });
  expect(selectors).toContain(':where([data-aerodeck-sign-in]) .amplify-button');
  expect(selectors.filter((one) => !one.startsWith(':where([data-aerodeck-sign-in])'))).toEqual([]);
});

test('most of the stylesheet goes, but no variable that is still read', () => {
  const [before, after] = [defined(original), defined(css)];
  const read = css.match(/(?<=var\(\s*)--amplify-[\w-]+/g);
  expect(read.filter((name) => before.has(name) && !after.has(name))).toEqual([]);
  expect(css.length).toBeLessThan(original.length / 2);
});

test('no size depends on the host’s root font', () => {
  expect(css).not.toMatch(/:[^;{}]*\drem\b[^{};]*;/);
});

test('our own stylesheets are left alone', () => {
  const own = 'body { margin: 1rem }';
  expect(postcss([scopeAmplifyStyles()]).process(own, { from: 'own.css' }).css).toBe(own);
});
