import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import { formatPrice, type Quotation } from '@aerodeck/shared-domain';
import type { Sender } from '../../domain/mail/mail';
import { formatDay, formatLastDay } from '../../platform/time';
import { paymentTermDays } from '../../vendors/paddle/invoice-gateway';

const margin = 56;
const euros = (cents: number): string => formatPrice(cents, 'en-GB');

/** The fonts that every PDF reader has lack most of Europe's letters. */
const fontFile = (name: string): string =>
  createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`);

/** The quotation as an A4 PDF. */
export async function writeQuotation(
  { brand, company, supportUrl }: Sender,
  quotation: Quotation,
): Promise<Buffer> {
  const { number, url, email, taxNumber, reference, parts } = quotation;
  const { default: Document } = await import('pdfkit');
  const pdf = new Document({
    size: 'A4',
    margin,
    lang: 'en-GB',
    font: fontFile('DejaVuSans'),
    info: { Title: `Quote ${number}`, Author: company.name },
  });
  pdf.registerFont('plain', fontFile('DejaVuSans'));
  pdf.registerFont('bold', fontFile('DejaVuSans-Bold'));
  const { accent, text, muted } = brand.colours;
  const heading = (words: string, size = 10): unknown =>
    pdf.font('bold').fontSize(size).fillColor(text).text(words).font('plain').fontSize(9.5);
  const lines = (all: (string | null)[]): unknown =>
    pdf.text(all.filter(Boolean).join('\n'), { lineGap: 2 }).moveDown();

  pdf.font('bold').fontSize(18).fillColor(accent).text(brand.name);
  pdf.font('plain').fontSize(9).fillColor(muted);
  lines([[company.name, ...company.address].join(', ')]);
  pdf.moveDown();
  heading(`Quote ${number}`, 16);
  lines([
    `Date: ${formatDay(new Date(quotation.createdAt))}`,
    `Valid until: ${formatLastDay(new Date(quotation.expiresAt))}`,
    reference && `Your reference: ${reference}`,
  ]);
  heading('For');
  lines([quotation.company, ...quotation.address, taxNumber && `VAT number ${taxNumber}`]);

  for (const [index, part] of parts.entries()) {
    if (parts.length > 1) heading(`Payment ${index + 1} of ${parts.length}`);
    writeTable(pdf, part, muted);
    pdf.font('plain').fillColor(text).moveDown(0.6);
    const per = part.renewal?.interval === 'annual' ? 'year' : 'month';
    lines([
      part.renewal &&
        `Renews at ${euros(part.renewal.amount)} a ${per}, excluding VAT, until it is cancelled.`,
      part.code
        ? `The code ${part.code} is for this payment, not for renewals. It holds unless it is used up or withdrawn before you order.`
        : null,
    ]);
  }

  heading('How to order');
  pdf.fillColor(accent).text(url, { link: url }).fillColor(text).moveDown(0.5);
  lines([
    'Anyone can pay by card at this link, with no account.',
    parts.some(({ renewal }) => renewal?.interval !== 'monthly')
      ? `Signed in, you can instead ask there for an invoice with your purchase order number, on ${paymentTermDays} days’ terms. Monthly items are paid by card.`
      : null,
    `The licences will belong to ${email}, and their keys go only there.`,
  ]);
  pdf.fillColor(muted);
  lines([
    'VAT is added where it applies. Paddle, our reseller, issues the invoice and takes the payment.',
    `Questions: ${supportUrl}`,
  ]);
  pdf.end();
  return buffer(pdf);
}

function writeTable(
  pdf: PDFKit.PDFDocument,
  { rows, total }: Quotation['parts'][number],
  borderColor: string,
): void {
  const bold = (text: string): { text: string; font: { src: string } } => ({
    text,
    font: { src: 'bold' },
  });
  const figure = (width: number) => ({ width, align: { x: 'right' } }) as const;
  pdf.table({
    defaultStyle: {
      border: { bottom: 0.25, top: 0, left: 0, right: 0 },
      borderColor,
      padding: [6, 0],
    },
    columnStyles: ['*', figure(62), figure(78), figure(100)],
    data: [
      ['Item', 'Quantity', 'Each', 'Amount'].map(bold),
      ...rows.map(({ title, quantity, unitAmount, amount }) => [
        title,
        quantity.toLocaleString('en-GB'),
        euros(unitAmount),
        euros(amount),
      ]),
      ['Total, excluding VAT', '', '', euros(total)].map(bold),
    ],
  });
}
