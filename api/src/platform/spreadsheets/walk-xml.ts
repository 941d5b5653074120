import { StringDecoder } from 'node:string_decoder';
import { SaxesParser } from 'saxes';
import { inChunks } from './in-chunks';

export type Attributes = Record<string, string | undefined>;

/** A path has the names of the open elements, outermost first and without their prefixes. */
export interface XmlVisitor {
  open?(name: string, attributes: Attributes, path: string[]): void;
  text?(text: string, path: string[]): void;
  close?(name: string): void;
}

const maxDepth = 64;

/** Rejects if the part is missing or is not XML. */
export async function walkXml(part: Buffer | undefined, visitor: XmlVisitor): Promise<void> {
  if (!part) throw new Error('A part is missing.');
  const path: string[] = [];
  const parser = new SaxesParser({ xmlns: false, position: false });
  parser.on('opentag', ({ name, attributes }) => {
    const localName = name.slice(name.indexOf(':') + 1);
    if (path.push(localName) > maxDepth) throw new Error('Elements are nested too deeply.');
    visitor.open?.(localName, attributes, path);
  });
  parser.on('text', (text) => visitor.text?.(text, path));
  parser.on('cdata', (text) => visitor.text?.(text, path));
  parser.on('closetag', () => {
    const name = path.pop() ?? '';
    visitor.close?.(name);
  });
  const decoder = new StringDecoder();
  for await (const chunk of inChunks(part)) parser.write(decoder.write(chunk));
  parser.close();
}
