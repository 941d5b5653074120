import type { LoaderContext } from 'webpack';

export type Edit = [pattern: RegExp, replacement: string];

/** A webpack loader that replaces text in a file. */
export default function editLoader(this: LoaderContext<{ edits: Edit[] }>, source: string): string {
  return this.getOptions().edits.reduce((text, edit) => text.replace(...edit), source);
}
