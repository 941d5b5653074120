import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/pages';
import { expect, newEmail, test } from '../support/test';
import { alert, button, field, refusal, widget } from './steps';

/** Every text that can be seen or heard, but for the names of the languages. */
function textsOf(page: Page) {
  return widget(page).evaluate((root) =>
    [...root.querySelectorAll(':not(option, [aria-hidden=true])')]
      .flatMap((element) => [
        ...['aria-label', 'placeholder', 'alt', 'title'].map((name) => element.getAttribute(name)),
        ...[...element.childNodes].map((node) => node instanceof Text && node.data),
      ])
      .filter((text) => text && /\p{L}/u.test(text)),
  );
}

/** Walks the sign-in, sign-up and reset screens, each with its errors, and collects their texts. */
async function walk(page: Page) {
  const texts = new Set();
  const input = (name: string) => widget(page).locator(`input[name=${name}]`);
  const collect = async (errors: number) => {
    await expect(alert(page)).toHaveCount(errors);
    for (const text of await textsOf(page)) texts.add(text);
  };

  await page.goto('/sign-in');
  await widget(page).getByRole('tab').last().click();
  await input('confirm_password').fill('different');
  await input('password').fill('too short');
  await input('password').blur();
  await collect(2);

  await widget(page).getByRole('tab').first().click();
  await input('username').fill(newEmail());
  await input('password').fill('a wrong guess');
  await widget(page).getByRole('switch').click();
  await input('password').press('Enter');
  await collect(1);

  await widget(page).locator('[data-amplify-footer] button').click();
  await expect(input('password')).toBeHidden();
  await input('username').fill(newEmail());
  await collect(0);
  await input('username').press('Enter');
  await input('confirmation_code').fill('123456');
  await input('password').fill('a new password');
  await input('confirm_password').fill('a new password');
  await input('confirm_password').press('Enter');
  await collect(1);
  return texts;
}

let english: Set<unknown>;

test.beforeAll(async ({ browser, shop }) => {
  const page = await browser.newPage({ baseURL: shop.url, locale: 'en-GB' });
  english = await walk(page);
  await page.close();
});

test('English is the language of a browser that asks for none of ours', async ({
  browser,
  shop,
}) => {
  const page = await browser.newPage({ baseURL: shop.url, locale: 'cy-GB' });
  expect(await walk(page)).toEqual(english);
  expect([...english]).toEqual(
    expect.arrayContaining([
      'Sign Up with Apple',
      'Password is shown',
      'Dismiss alert',
      'Send code',
    ]),
  );
  await page.close();
});

// A text that bypasses the vocabulary does so in every language, so one of each script will do.
for (const locale of ['pt-BR', 'uk-UA', 'he-IL', 'ja-JP']) {
  test.describe(() => {
    test.use({ locale });

    test(`${locale} leaves no English on the sign-in, sign-up and reset screens`, async ({
      page,
      allowErrors,
    }) => {
      allowErrors(refusal);
      const texts = [...(await walk(page))];
      expect(texts.filter((text) => english.has(text))).toEqual([]);
      expect(texts.filter((text) => /\b(your|the|enter|must|with)\b/i.test(`${text}`))).toEqual([]);
    });
  });
}

test('every language in the picker loads, and leaves no English on the form', async ({ page }) => {
  await page.goto('/sign-in');
  const picker = widget(page).locator('select');
  await expect(picker).toHaveValue('en');
  const languages = await picker.evaluate((select: HTMLSelectElement) =>
    [...select.options].map(({ value }) => value).filter((value) => value !== 'en'),
  );
  expect(languages).toHaveLength(17);
  for (const language of languages) {
    await picker.selectOption(language);
    await expect(widget(page)).toHaveAttribute('lang', language);
    const left = (await textsOf(page)).filter((text) => english.has(text));
    expect([...new Set(left)], language).toEqual(language === 'it' ? ['Password'] : []);
  }
});

test('the picker loads one language, keeps the screen, and is remembered', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/sign-in');
  await button(page, 'Forgot your password?').click();
  await expect(field(page, 'Language').getByRole('option')).toHaveCount(18);

  const loaded: Promise<string>[] = [];
  page.on('response', (response) => {
    if (response.url().includes('/modules/auth/')) loaded.push(response.text());
  });
  await field(page, 'Language').selectOption('עברית');
  await expect(button(page, 'שליחת קוד')).toHaveCSS('direction', 'rtl');
  expect(await Promise.all(loaded)).toEqual([expect.not.stringContaining('Passwort')]);
  page.removeAllListeners('response');
  await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('direction', 'ltr');
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByRole('tab', { name: 'יצירת חשבון' })).toBeVisible();
});

test('a language that does not load leaves the form usable, and can be picked again', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/ERR_FAILED/);
  await page.goto('/sign-in');
  await field(page, 'Email').fill('pilot@example.com');
  await page.route('**/modules/auth/**', (route) => route.abort());
  await field(page, 'Language').selectOption('Deutsch');
  await expect(widget(page)).toContainText('Network error');
  await expect(field(page, 'Email')).toHaveValue('pilot@example.com');

  await page.unrouteAll();
  await field(page, 'Language').selectOption('Deutsch');
  await expect(button(page, 'Anmelden')).toBeVisible();
});
