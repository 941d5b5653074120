import type { Page } from '@playwright/test';
import { button, expect, test, trainer } from './hosts';

// The element's own box is the site's to lay out, so these rules leave its size alone.
const aggressive = `
  html { font-size: 40px; }
  * {
    color: red !important; font: italic 900 31px/3 cursive !important; letter-spacing: 5px !important;
    text-transform: uppercase !important; text-align: right !important; text-indent: 30px !important;
    text-decoration: underline !important; text-shadow: 2px 2px blue !important;
    white-space: nowrap !important; word-break: break-all !important; list-style: square inside !important;
    direction: rtl; fill: lime; stroke: lime; caret-color: lime; color-scheme: dark; cursor: wait;
    border-collapse: collapse; -webkit-text-stroke: 1px lime; --ad-accent: red;
  }
  div, button, input, label, form, h1, p, a, svg, fieldset, [part] {
    all: unset !important; border: 4px dotted lime !important; padding: 9px !important;
  }`;
const box =
  'body { margin: 0; } aerodeck-trainer { position: absolute; top: 0; left: 0; width: 1000px; }';
const own =
  '<div hidden><h1>Flight school</h1><p><a href="/">Home</a><button>Book</button><input></p></div>';

function computedStyles(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('html, body, body > div, body > div *')].map((element) => {
      const style = getComputedStyle(element);
      return [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`);
    }),
  );
}

/** The most that any colour channel of any pixel differs, out of 255. */
function greatestDifference(page: Page, ...pictures: Buffer[]) {
  return page.evaluate(
    async (files) => {
      const [a, b] = await Promise.all(
        files.map(async (file) => {
          const bytes = Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0));
          const image = await createImageBitmap(new Blob([bytes]));
          const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
          canvas.drawImage(image, 0, 0);
          return canvas.getImageData(0, 0, image.width, image.height).data;
        }),
      );
      return a.reduce((most, value, index) => Math.max(most, Math.abs(value - b[index])), 0);
    },
    pictures.map((picture) => picture.toString('base64')),
  );
}

test('under aggressive styles and a strict policy, neither side changes the other', async ({
  page,
  shop,
  openHost,
}) => {
  const head = '<link rel="stylesheet" href="/site.css">';
  async function photograph() {
    await expect(button(page, 'Continue')).toBeEnabled();
    await page
      .getByRole('figure')
      .getByRole('img')
      .evaluate((image) => image.decode());
    return page.screenshot({
      animations: 'disabled',
      clip: { x: 0, y: 0, width: 1000, height: 880 },
    });
  }
  await openHost(trainer, { head, files: { '/site.css': box } });
  const plain = await photograph();

  // The policy of docs/embedding.md, and the site's own stylesheet and icon.
  const policy = `default-src 'none'; script-src ${shop.url}; connect-src ${shop.url}; style-src 'self'; img-src 'self' ${shop.url}`;
  await openHost(own, {
    head,
    files: { '/site.css': box + aggressive },
    headers: { 'content-security-policy': policy },
  });
  const markup = () =>
    page.evaluate(() => [document.head.innerHTML, document.adoptedStyleSheets.length]);
  const before = [await computedStyles(page), await markup()];
  await page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), trainer);

  // Blending may round a channel the other way.
  expect(await greatestDifference(page, plain, await photograph())).toBeLessThanOrEqual(2);
  await button(page, 'Continue').click();
  await button(page, 'Add to cart').click();
  await page.getByRole('link', { name: 'View cart' }).click();
  await expect(page.getByRole('heading', { name: 'Your cart' })).toBeVisible();
  await expect.poll(async () => [await computedStyles(page), await markup()]).toEqual(before);
});

test('under a policy that forbids the shop’s pictures, an element sells without them', async ({
  page,
  shop,
  openHost,
  allowErrors,
}) => {
  allowErrors(/img-src/);
  const policy = `default-src 'none'; script-src ${shop.url}; connect-src ${shop.url}; img-src 'self'`;
  await openHost('<aerodeck-suite></aerodeck-suite>', {
    headers: { 'content-security-policy': policy },
  });
  await expect(button(page, 'Continue')).toBeEnabled();
  await expect(page.locator('[part=art]')).toHaveCount(0);
  await button(page, 'Continue').click();
  await button(page, 'Add to cart').click();
  await expect(page.getByText('Added to your cart.')).toBeVisible();
});
