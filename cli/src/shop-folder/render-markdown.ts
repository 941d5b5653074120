import MarkdownIt, { type Token } from 'markdown-it';
import type { Report } from './findings';
import type { Pictures } from './pictures';
import { toSlug } from './slug';

interface Context {
  /** Missing while shop.json cannot be read. */
  values?: Map<string, string>;
  /** The address of each page, by its name. */
  links: Map<string, string>;
  pictures: Pictures;
  fault: Report;
  warn: Report;
}

const longestDescription = 160;

const markdown = new MarkdownIt({ html: false });
// Only a value, such as an address, brings a line break into a text.
markdown.renderer.rules.text = (tokens, index) =>
  markdown.utils.escapeHtml(tokens[index]?.content ?? '').replaceAll('\n', '<br>\n');

export function renderMarkdown(
  source: string,
  context: Context,
): { title: string; description: string; html: string } {
  const tokens = markdown.parse(source, {});
  let line = '';
  for (const block of tokens) {
    if (block.map) line = `line ${block.map[0] + 1}`;
    complete(block, line, context);
  }

  const heading = tokens.findIndex(({ tag }) => tag === 'h1');
  const title = heading < 0 ? '' : plainText(tokens.splice(heading, 3)[1]);
  for (const token of tokens) if (token.tag === 'h1') token.tag = 'h2';
  tokens.forEach((token, index) => {
    const id = token.type === 'heading_open' && toSlug(plainText(tokens[index + 1]));
    // The shell finds its own elements by these.
    if (id && !['root', 'main', 'page-data'].includes(id)) token.attrSet('id', id);
  });
  const paragraphs = tokens.flatMap(({ type, level }, index) =>
    type === 'paragraph_open' && level === 0 ? plainText(tokens[index + 1]) : [],
  );
  return {
    title,
    description: shorten(paragraphs.find(Boolean) ?? title),
    html: markdown.renderer.render(tokens, markdown.options, {}),
  };
}

/** Values go in after parsing, so nothing in one is read as Markdown. */
function complete(token: Token, line: string, context: Context): void {
  if (token.children) for (const child of token.children) complete(child, line, context);
  else token.content = fill(token.content, line, context);
  const tip = token.attrGet('title');
  if (tip) token.attrSet('title', fill(`${tip}`, line, context));

  if (token.type === 'link_open') {
    token.attrSet('href', resolveLink(`${token.attrGet('href')}`, line, context));
  } else if (token.type === 'image') {
    const name = markdown.utils.lib.mdurl.decode(`${token.attrGet('src')}`, '');
    const picture = context.pictures.find(name, (message) => context.fault(line, message));
    if (!picture) return;
    token.attrSet('src', picture.url);
    token.attrSet('width', `${picture.width}`);
    token.attrSet('height', `${picture.height}`);
    token.attrSet('loading', 'lazy');
  }
}

function fill(text: string, line: string, { values, warn }: Context): string {
  if (!values) return text;
  return text.replace(/\{(brand|supportUrl|company\.\w+)\}/g, (placeholder, name: string) => {
    const value = values.get(name);
    if (!value) warn(line, `shop.json has nothing for ${placeholder}.`);
    return value ?? placeholder;
  });
}

function resolveLink(written: string, line: string, context: Context): string {
  const href = markdown.normalizeLink(
    fill(written.replace(/%7B([\w.]+)%7D/g, '{$1}'), line, context),
  );
  if (/^(\.{0,2}\/)?pictures\//.test(href)) {
    const name = markdown.utils.lib.mdurl.decode(href, '');
    return context.pictures.find(name, (message) => context.fault(line, message))?.url ?? href;
  }
  const [, page, rest = ''] = /^(?:\.{0,2}\/)?(?:pages\/)?([^/:]+)\.md([?#].*)?$/i.exec(href) ?? [];
  if (/^www\./i.test(href)) context.warn(line, `${href} needs https:// to lead to another site.`);
  if (!page) return markdown.validateLink(href) ? href : '';
  const address = context.links.get(page.toLowerCase());
  if (!address) context.warn(line, `There is no page ${page}.md to link to.`);
  return (address ?? `/${page.toLowerCase()}`) + rest;
}

function plainText(inline: Token | undefined): string {
  const parts = (inline?.children ?? []).map(({ type, content }) => {
    if (type.endsWith('break')) return ' ';
    return type === 'image' ? '' : content;
  });
  return parts.join('').replace(/\s+/g, ' ').trim();
}

function shorten(text: string): string {
  const letters = [...text];
  if (letters.length <= longestDescription) return text;
  const start = letters.slice(0, longestDescription - 1).join('');
  return `${start.replace(/[\s,;:]+\S{0,30}$/, '')}…`;
}
