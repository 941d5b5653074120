import { escapeAttribute, escapeText } from 'entities/escape';
import type { Action, Codes, Facts, Paragraph, Sender } from './mail';
import { companyLine } from './write-text';

type Colours = Sender['brand']['colours'];

// Mail programs drop style sheets and block pictures, so this has tables and inline styles only.

const [subtle, line] = ['#f4f6f6', '#dce0e1'];
const sans = "system-ui,-apple-system,'Segoe UI',Roboto,Arial,sans-serif";
const mono = "ui-monospace,'SF Mono',Menlo,Consolas,'Liberation Mono',monospace";
const table = 'cellpadding="0" cellspacing="0" width="100%"';
const small = ({ muted }: Colours): string => `font-size:14px;color:${muted}`;

export function writeHtml(subject: string, paragraphs: Paragraph[], sender: Sender): string {
  const { brand, supportUrl } = sender;
  const { colours } = brand;
  const { accent, text: ink } = colours;
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>${escapeText(subject)}</title>
</head>
<body style="margin:0;background:${subtle}">
<table role="presentation" ${table}><tr><td align="center" style="padding:24px 12px">
<table role="presentation" ${table} style="max-width:560px;table-layout:fixed;text-align:left;font:16px/1.5 ${sans};color:${ink};overflow-wrap:break-word">
<tr><td style="padding:0 21px 12px;font-size:19px;font-weight:700;color:${accent}">${text(brand.name)}</td></tr>
<tr><td style="padding:24px 20px 8px;background:#fff;border:1px solid ${line};border-radius:12px">
<h1 style="margin:0 0 16px;font-size:22px;line-height:1.25">${text(subject)}</h1>
${paragraphs.map((paragraph) => htmlOf(paragraph, colours)).join('\n')}
</td></tr>
<tr><td style="padding:16px 21px;${small(colours)}">Questions? ${link({ label: 'Ask our support desk', url: supportUrl }, `color:${accent}`)}<br>${text(companyLine(sender))}</td></tr>
</table>
</td></tr></table>
</body>
</html>
`;
}

function htmlOf(paragraph: Paragraph, colours: Colours): string {
  if (typeof paragraph === 'string') return `<p style="margin:0 0 16px">${text(paragraph)}</p>`;
  if ('note' in paragraph)
    return `<p style="margin:0 0 16px;${small(colours)}">${text(paragraph.note)}</p>`;
  if ('facts' in paragraph) return factTable(paragraph, colours);
  if ('codes' in paragraph) return codeBox(paragraph, colours);
  const button = `display:inline-block;padding:11px 20px;border-radius:8px;background:${colours.accent};color:${colours.onAccent};font-weight:600;text-decoration:none`;
  return `<p style="margin:20px 0">${link(paragraph, button)}</p>`;
}

function factTable({ facts }: Facts, { muted }: Colours): string {
  const cell = `padding:10px 0;border-top:1px solid ${line};vertical-align:top;font-size:15px`;
  const rows = facts.map(
    ([name, value]) =>
      `<tr><th scope="row" align="left" style="${cell};padding-right:16px;font-weight:400;color:${muted}">${text(name)}</th>` +
      `<td align="right" width="38%" style="${cell};font-weight:600">${text(value)}</td></tr>`,
  );
  return `<table ${table} style="margin:0 0 16px;table-layout:fixed;border-bottom:1px solid ${line}">${rows.join('\n')}</table>`;
}

/** An order can have 100,000 keys, so a key has no markup of its own. */
function codeBox({ title, codes, link: action }: Codes, { accent, muted }: Colours): string {
  const lines = codes.map((one) =>
    typeof one === 'string'
      ? text(one)
      : `${text(one.code)}<br><small style="font-family:${sans};color:${muted}">${text(one.remark)}</small>`,
  );
  return `<div style="margin:0 0 16px;padding:12px 14px;background:${subtle};border-radius:8px">
<div style="font-weight:600">${text(title)}</div>
<div translate="no" style="margin:4px 0;font:15px/1.7 ${mono}">${lines.join('<br>\n')}</div>
${action ? link(action, `color:${accent}`) : ''}</div>`;
}

function link({ label, url }: Action, style: string): string {
  return `<a href="${escapeAttribute(url)}" style="${style}">${text(label)}</a>`;
}

function text(value: string): string {
  return escapeText(value).replaceAll('\n', '<br>');
}
