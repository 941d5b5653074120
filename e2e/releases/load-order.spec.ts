import { button } from '../catalogue/steps';
import { interactive } from '../support/pages';
import { expect, test } from '../support/test';

const pages = {
  '/buy/b737-nc-suite/1': (page) => button(page, 'Add to cart'),
  '/licenses': (page) => page.getByRole('tab', { name: 'Create Account' }),
  '/about': (page) => page.getByRole('heading', { name: 'About Aerodeck' }),
};

function computedStyles(page) {
  return page.evaluate(() => {
    document.activeElement.blur();
    for (const animation of document.getAnimations()) animation.cancel();
    return [...document.querySelectorAll('#root, #root *')].map((element) => {
      const style = getComputedStyle(element);
      return [
        element.tagName,
        // As declared: what Chromium reports for an `auto` margin depends on its layout cache.
        element.computedStyleMap().get('margin').toString(),
        ...['font', 'color', 'background', 'padding', 'border', 'display', 'box-sizing'].map(
          (name) => style.getPropertyValue(name),
        ),
      ].join('|');
    });
  });
}

test('in any visit order there is one React and one cart, and each page looks the same', async ({
  page,
}) => {
  // React announces each copy of its renderer to this hook.
  await page.addInitScript(() => {
    globalThis.renderers = 0;
    globalThis.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
      supportsFiber: true,
      inject: () => ++globalThis.renderers,
    };
  });
  const paths = Object.keys(pages);
  const looks = new Map();
  for (const first of paths.keys()) {
    const order = [...paths.slice(first), ...paths.slice(0, first)];
    await page.goto(order[0]);
    await interactive(page);
    await page.mouse.move(0, 0);
    const visit = async (path) => {
      await page.evaluate((to) => {
        history.pushState(null, '', to);
        dispatchEvent(new PopStateEvent('popstate'));
      }, path);
      await expect(pages[path](page)).toBeVisible();
    };
    for (const path of order) {
      await visit(path);
      if (!looks.has(path)) looks.set(path, await computedStyles(page));
      expect(await computedStyles(page), `${path} in ${order}`).toEqual(looks.get(path));
    }

    await visit(paths[0]);
    await button(page, 'Add to cart').click();
    await expect(page.getByRole('link', { name: 'Cart, 1 item' })).toBeVisible();
    expect(await page.evaluate(() => globalThis.renderers)).toBe(1);
    await page.evaluate(() => localStorage.clear());
  }
});
