import type { Container, Declaration, Plugin, Root } from 'postcss';

const scope = ':where([data-aerodeck-sign-in])';
const pageRoots = /^(:root|html|body|\[data-amplify-theme\])$/;

/** The parts of Amplify UI that the Authenticator renders. */
const usedComponents = new Set(
  `alert authenticator button countrycodeselect dialcodeselect divider field flex heading icon input
  label loader passwordfield phonenumberfield radio radiogroup radiogroupfield fieldset select
  selectfield tabs text textfield visually`.split(/\s+/),
);

/**
 * Amplify's stylesheet restyles the whole page and covers every component of the library. This
 * confines it to the widget's root element and keeps only what the widget uses.
 */
export function scopeAmplifyStyles(): Plugin {
  return {
    postcssPlugin: 'scope-amplify-styles',
    Once(root) {
      if (!root.source?.input.file?.includes('@aws-amplify')) return;
      scopeRules(root);
      removeUnusedAnimations(root);
      removeUnusedVariables(root);
      // A host may change the root font size.
      root.walkDecls((declaration) => {
        declaration.value = declaration.value.replace(/([\d.]+)rem\b/g, (_, n) => `${n * 16}px`);
      });
    },
  };
}

function scopeRules(root: Root): void {
  root.walkRules((rule) => {
    if (isKeyframes(rule.parent)) return;
    const selectors = rule.selectors
      .filter(isUsed)
      .map((selector) => (pageRoots.test(selector) ? scope : `${scope} ${selector}`));
    if (selectors.length === 0) rule.remove();
    else rule.selectors = [...new Set(selectors)];
  });
}

function isUsed(selector: string): boolean {
  if (/^(html:|body$)|color-mode/.test(selector)) return false;
  return [...selector.matchAll(/\.amplify-([a-z]+)/gi)].every(([, name = '']) =>
    usedComponents.has(name),
  );
}

function isKeyframes(container: Container | undefined): boolean {
  return container !== undefined && 'name' in container && container.name === 'keyframes';
}

function removeUnusedAnimations(root: Root): void {
  const names = new Set<string>();
  root.walkDecls(/^animation/, ({ value }) =>
    value.split(/[\s,]+/).forEach((word) => names.add(word)),
  );
  root.walkAtRules((rule) => {
    if (isKeyframes(rule) ? !names.has(rule.params) : rule.nodes?.length === 0) rule.remove();
  });
}

function removeUnusedVariables(root: Root): void {
  const definitions: Declaration[] = [];
  const used = new Set<string>();
  const markUsed = ({ value }: Declaration): void =>
    value.match(/--[\w-]+/g)?.forEach((name) => used.add(name));

  root.walkDecls((declaration) => {
    // Components also name the spacing variables in their inline styles.
    if (declaration.prop.startsWith('--amplify-space-')) used.add(declaration.prop);
    if (declaration.variable) definitions.push(declaration);
    else markUsed(declaration);
  });
  // A set's iterator also visits what is added on the way.
  for (const name of used) definitions.filter(({ prop }) => prop === name).forEach(markUsed);
  for (const definition of definitions) if (!used.has(definition.prop)) definition.remove();
}
