import type { Paragraph, Sender } from './mail';

const closing = 'Questions? ';

export function writeText(paragraphs: Paragraph[], sender: Sender): string {
  const footer = new Set([closing + sender.supportUrl, sender.brand.name, companyLine(sender)]);
  return [...paragraphs.map(textOf), `${[...footer].join('\n')}\n`].join('\n\n');
}

export function companyLine({ company }: Sender): string {
  return [company.name, ...company.address].filter(Boolean).join(', ');
}

/** For a message of which only the text is stored. */
export function paragraphsOf(text: string): string[] {
  const paragraphs = text.split('\n\n');
  return paragraphs.at(-1)?.startsWith(closing) ? paragraphs.slice(0, -1) : paragraphs;
}

function textOf(paragraph: Paragraph): string {
  if (typeof paragraph === 'string') return paragraph;
  if ('note' in paragraph) return paragraph.note;
  if ('url' in paragraph) return `${paragraph.label}:\n${paragraph.url}`;
  if ('facts' in paragraph) return paragraph.facts.map((fact) => fact.join(': ')).join('\n');
  const { title, codes, link } = paragraph;
  return [
    title,
    ...codes.map((one) => (typeof one === 'string' ? `  ${one}` : `  ${one.code} (${one.remark})`)),
    ...(link ? [`${link.label}: ${link.url}`] : []),
  ].join('\n');
}
