import { readFileSync } from 'node:fs';
import addFormats from 'ajv-formats';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { parse } from 'yaml';
import type { PaddleCall } from '../paddle/api/paddle-api';

interface Parameter {
  name?: string;
  $ref?: string;
}

interface Description {
  paths: Record<
    string,
    Record<string, { parameters?: Parameter[]; requestBody?: object; responses: object }>
  >;
  components: { parameters: Record<string, Parameter> };
}

/** Each check returns what is wrong, which is nothing when Paddle's description allows it. */
export interface OpenApi {
  checkCall(call: PaddleCall): string[];
  checkEvent(event: { event_type: string }): string[];
}

/** Paddle has added these since it published the description. */
const newerParameters = ['event_type'];
const newerPaths = /^\/(api-keys|settings|checkout-domains|client-tokens)\b/;
const newerPermissions = /^(checkout_|client_token|currency_conversion)/;

function withoutNewer(key: string, value: unknown): unknown {
  if (key !== 'permissions' || !Array.isArray(value)) return value;
  return value.filter((name: string) => !newerPermissions.test(name));
}

export function loadOpenApi(file: string): OpenApi {
  const text = readFileSync(file, 'utf8');
  const description = (
    file.endsWith('.json') ? JSON.parse(text) : parse(text, { maxAliasCount: -1 })
  ) as Description;
  const ajv = new Ajv2020({
    strict: false,
    validateSchema: false,
    inlineRefs: false,
    logger: false,
  });
  addFormats(ajv);
  ajv.addSchema(description, 'paddle');

  function check(name: string, value: unknown, ...path: string[]): string[] {
    const pointer = path.map((part) => encodeURIComponent(part.replaceAll('/', '~1'))).join('/');
    const validate = ajv.getSchema(`paddle#/${pointer}`);
    if (!validate) return [`${name} is not in Paddle's description`];
    return validate(JSON.parse(JSON.stringify(value, withoutNewer)))
      ? []
      : [`${name}: ${ajv.errorsText(validate.errors)}`];
  }
  const json = ['content', 'application/json', 'schema'];

  return {
    checkEvent: (event) =>
      check(event.event_type, event, 'webhooks', event.event_type, 'post', 'requestBody', ...json),

    checkCall({ method: verb, url, body, status, reply }) {
      const { pathname, searchParams } = new URL(url, 'http://paddle');
      const method = verb.toLowerCase();
      const name = `${verb} ${pathname}`;
      const template = Object.keys(description.paths).find((path) =>
        new RegExp(`^${path.replace(/\{\w+\}/g, '[a-z]+_\\w+')}$`).test(pathname),
      );
      const operation = template && description.paths[template]?.[method];
      if (!operation && newerPaths.test(pathname)) return [];
      if (!operation) return [`${name} is not in Paddle's description`];

      const at = ['paths', template, method];
      const known = (operation.parameters ?? []).map(
        ({ name, $ref }) =>
          name ?? description.components.parameters[$ref?.split('/').at(-1) ?? '']?.name,
      );
      const unknown = [...searchParams.keys()].filter(
        (key) => ![...known, ...newerParameters].includes(key),
      );
      const replySchema =
        status < 400
          ? [...at, 'responses', String(status), ...json]
          : ['components', 'schemas', 'error'];
      return [
        ...unknown.map((key) => `${name} has no parameter ${key}`),
        ...(operation.requestBody
          ? check(`${name} request`, body ?? {}, ...at, 'requestBody', ...json)
          : []),
        ...check(`${name} reply`, reply, ...replySchema),
      ];
    },
  };
}
