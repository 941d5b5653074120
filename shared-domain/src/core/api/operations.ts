import type { paths } from './generated';

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';
type Path = keyof paths & `/api/${string}`;

/** A method and a path that the API offers, as the OpenAPI document spells them. */
export type ApiOperation = {
  [P in Path]: {
    [M in Method]: paths[P][M] extends undefined ? never : `${Uppercase<M>} ${P}`;
  }[Method];
}[Path];

type Described<Op> = Op extends `${infer M} ${infer P extends Path}`
  ? NonNullable<paths[P][Lowercase<M> & Method]>
  : never;

type Success<Responses> = Responses[keyof Responses & (200 | 201 | 204)];

type Decoded<Response> = Response extends { content: infer Content }
  ? Content extends { 'application/json': infer Json }
    ? Json
    : Blob
  : undefined;

export type ParamsOf<Op extends ApiOperation> = NonNullable<Described<Op>['parameters']['path']>;

export type QueryOf<Op extends ApiOperation> = NonNullable<Described<Op>['parameters']['query']>;

export type BodyOf<Op extends ApiOperation> =
  Described<Op> extends { requestBody: { content: { 'application/json': infer Json } } }
    ? Json
    : never;

/** A `Blob` where the answer is not JSON, and `unknown` where the route does not describe it. */
export type AnswerOf<Op extends ApiOperation> = [Described<Op>['responses']] extends [never]
  ? unknown
  : Decoded<Success<Described<Op>['responses']>>;
