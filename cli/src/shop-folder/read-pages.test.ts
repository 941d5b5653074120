import { expect, test } from '@jest/globals';
import { EditedShop } from '../testing/edited-shop';

async function render(text, company = {}, settings = {}) {
  const shop = new EditedShop().write('pages/News.md', text);
  shop.edit('shop.json', (file) => Object.assign(file, { name: '*A* <b>&', company }));
  return (await shop.read(settings)).pages.get('news');
}

test("a publisher's text and values stay text", async () => {
  const address = ['# 1 [Lane](x)', '- {supportUrl}'];
  expect(
    await render('# About **{brand}**\n\n<script>1</script> {company.address}', { address }),
  ).toEqual({
    name: 'news',
    title: 'About *A* <b>&',
    description: '<script>1</script> # 1 [Lane](x) - {supportUrl}',
    html: '<p>&lt;script&gt;1&lt;/script&gt; # 1 [Lane](x)<br>\n- {supportUrl}</p>\n',
  });
});

test('links lead to pages, settings and values, and never to a script', async () => {
  const text =
    '# N\n\n[a](Privacy.md#x) [b](terms.md) [c]({supportUrl}) [d](mailto:{company.email}) [e]({company.name})';
  const company = { email: 'a@b.example', name: 'javascript:alert(1)' };
  const settings = { TERMS_URL: 'https://t.example/', SUPPORT_URL: 'https://s.example/?a=1' };
  const { html } = await render(text, company, settings);
  expect([...html.matchAll(/href="(.*?)"/g)].map(([, href]) => href)).toEqual([
    '/privacy#x',
    'https://t.example/',
    'https://s.example/?a=1',
    'mailto:a@b.example',
    '',
  ]);
});

test.each(['pictures/hud.svg', '../pictures/hud.svg', 'HUD'])(
  'an image may be %s',
  async (name) => {
    const page = await render(
      `# N\n\n![{brand}](${name})\n\n${'word '.repeat(50)}\n\n|a|\n|-|\n|b|`,
    );
    expect(page.html).toMatch(
      /<img src="\/_shop\/pictures\/hud-\w{8}.svg" alt="\*A\* &lt;b&gt;&amp;" width="\d+" height="\d+" loading="lazy">.*<table>/s,
    );
    expect(page.description).toMatch(/^(word ){30,31}word…$/);
  },
);

test('a section can be linked to, and a link that lacks https:// warns', async () => {
  const text = '# N\n\n## Buying & paying\n\n[a](www.example.com)';
  const { pages, warnings } = await new EditedShop().write('pages/news.md', text).read();
  expect(pages.get('news').html).toContain('<h2 id="buying-paying">');
  expect(warnings).toEqual([expect.stringContaining('www.example.com needs https://')]);
});

test('a page that a setting replaces is dropped', async () => {
  const { pages, shopfront } = await new EditedShop().read({ TERMS_URL: 'https://t.example' });
  expect([pages.has('terms'), pages.has('privacy')]).toEqual([false, true]);
  expect(shopfront.pages).toContainEqual({ name: 'about', title: 'About Aerodeck' });
});

test.each([
  ['news.md', 'No heading', 'It needs a title'],
  ['news.md', '# N\n\n![](https://a.example/a.png)', 'news.md: line 3: '],
  ['our news.md', '# N', 'Its name is its address'],
  ['buy-aerodeck-suite.md', '# N', 'The shop itself uses'],
  ['terms.markdown', '# N', 'Another file is the page /terms'],
])('%s with %j is refused', async (file, text, message) => {
  await expect(new EditedShop().write(`pages/${file}`, text).read()).rejects.toThrow(message);
});
