import type { AnswerOf, ApiOperation, BodyOf, ParamsOf, QueryOf } from '../core/api';

export interface RequestOptions {
  /** Values for the `{names}` in the path. */
  params?: Record<string, string>;
  query?: Record<string, string | string[] | number | boolean | null | undefined>;
  /** Sent as JSON. A file is sent as it is. */
  body?: unknown;
  token?: string;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  timeoutMs?: number;
  /** `blob` for a download. */
  as?: 'json' | 'blob';
}

/** A field that is refused where the operation has none, and optional where nothing will do. */
type Field<Name extends string, Value> = [Value] extends [never]
  ? { [N in Name]?: never }
  : Record<never, never> extends Value
    ? { [N in Name]?: Value }
    : { [N in Name]: Value };

/** A null is left out of the query, so it may stand for any optional value. */
type Query<Values> = {
  [Name in keyof Values]: Values[Name] | (undefined extends Values[Name] ? null : never);
};

/** The options of one operation, as its route's schema has them. */
export type OptionsOf<Op extends ApiOperation> = Omit<RequestOptions, 'params' | 'query' | 'body'> &
  Field<'params', ParamsOf<Op>> &
  Field<'query', Query<QueryOf<Op>>> &
  // A route without an answer's schema, such as the import, does not describe its file either.
  (unknown extends AnswerOf<Op>
    ? { body?: Blob | BodyOf<Op> }
    : Field<'body', BodyOf<Op>> & (AnswerOf<Op> extends Blob ? { as: 'blob' } : { as?: 'json' }));

/** The last argument of a call, which can be left out when all of its fields can. */
export type OptionsArgument<Op extends ApiOperation> =
  Record<never, never> extends OptionsOf<Op> ? [options?: OptionsOf<Op>] : [options: OptionsOf<Op>];
