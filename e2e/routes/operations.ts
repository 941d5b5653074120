import { send, type ShopClient } from '../support/shop-client';

export interface Schema {
  type?: string;
  anyOf?: Schema[];
  oneOf?: Schema[];
  enum?: unknown[];
  const?: unknown;
  format?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
}

export interface Operation {
  /** Such as `GET /api/orders/{id}`. */
  name: string;
  method: string;
  path: string;
  /** The tokens that it takes. */
  schemes: string[];
  isOpen: boolean;
  /** The least role that a customer route needs, or `personal`. */
  access?: string;
  parameters: { in: string; name: string; required?: boolean; schema: Schema }[];
  body?: Schema;
}

export interface Arguments {
  /** The parameters of the path, in order. */
  path?: string[];
  query?: Record<string, string>;
  headers?: Record<string, string>;
  body?: unknown;
}

/** Every operation of the running shop's OpenAPI document. */
export async function readOperations(shop: ShopClient): Promise<Operation[]> {
  const { paths } = await shop.api('/api/openapi.json');
  return Object.keys(paths).flatMap((path) =>
    Object.keys(paths[path]).map((verb) => {
      const { security = [{}], parameters = [], requestBody } = paths[path][verb];
      const method = verb.toUpperCase();
      return {
        name: `${method} ${path}`,
        method,
        path,
        schemes: security.flatMap(Object.keys),
        isOpen: security.some((tokens) => Object.keys(tokens).length === 0),
        access: paths[path][verb]['x-access'],
        parameters,
        body: requestBody?.content['application/json']?.schema,
      };
    }),
  );
}

export function urlOf(shop: ShopClient, operation: Operation, { path = [], query }: Arguments) {
  let index = 0;
  const filled = operation.path.replace(/\{\w+\}/g, () =>
    encodeURIComponent(path[index++].toWellFormed()),
  );
  return `${shop.url}${filled}?${new URLSearchParams(query)}`;
}

export async function call(
  shop: ShopClient,
  operation: Operation,
  args: Arguments,
  token?: string,
) {
  const { body, headers } = args;
  const url = urlOf(shop, operation, args);
  const response = await send(url, { method: operation.method, body, headers, token });
  return { status: response.status, text: await response.text() };
}
