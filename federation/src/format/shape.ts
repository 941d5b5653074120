/**
 * `any` fits everything. `data` is text whose values the publisher chooses, an aircraft for
 * instance, and fits all other text.
 */
export const plainShapes = [
  'string',
  'number',
  'boolean',
  'null',
  'undefined',
  'void',
  'unknown',
  'never',
  'any',
  'data',
] as const;
export type PlainShape = (typeof plainShapes)[number];

export interface Signature<Part> {
  takes: Part[];
  gives: Part;
}

/** An optional field or argument is one that may be `undefined`. */
export type Compound<Part> =
  | { is: string | number | boolean }
  | { anyOf: Part[] }
  | { list: Part }
  | { fields: Record<string, Part>; rest?: Part }
  | { calls: Signature<Part>[] }
  | { foreign: string; of: Part[] };

/** The structure of a type, as plain data. A library's type is only a name and its arguments. */
export type Shape =
  | PlainShape
  | { is: string | number | boolean }
  | { anyOf: Shape[] }
  | { list: Shape }
  | { fields: Record<string, Shape>; rest?: Shape }
  | { calls: Signature<Shape>[] }
  | { foreign: string; of: Shape[] };

/** The names that a build's source has, of the fields and functions in its record. */
export interface Usage {
  read: string[];
  written: string[];
  /** The most arguments that any call of that name passes. */
  called: Record<string, number>;
}

export const sections = ['exports', 'imports', 'gives', 'takes', 'requests', 'answers'] as const;

/**
 * - `exports` of the shell and `imports` of a remote, by `<name> from <package>`
 * - `gives` and `takes`: what passes between builds, by names such as `the slot sign-in`
 * - `requests` and `answers` of the API, by operation
 */
export type TypeRecord<Part = Shape> = Record<(typeof sections)[number], Record<string, Part>> & {
  /** Missing when nothing is known of the source, so that every name counts as used. */
  usage?: Usage;
};

/** A plain shape, or the place of an earlier one in the table. */
export type ShapeRef = PlainShape | number;

/** A record as a manifest holds it, with each shape written once. */
export type PackedTypes = TypeRecord<ShapeRef> & { table: Compound<ShapeRef>[] };

export const channels = {
  slot: 'the slot ',
  point: 'the extension point ',
  store: 'the store ',
  call: 'the function ',
} as const;
