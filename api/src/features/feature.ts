import type { LoadReport, ReleaseStore, ServedVersions } from '@aerodeck/federation/release';
import type { TextPage } from '@aerodeck/shared-domain';
import type {
  FastifyContextConfig,
  FastifyInstance,
  FastifyReply,
  FastifyRequest,
  FastifySchema,
  RouteOptions,
} from 'fastify';
import type { z } from 'zod';
import type { Shop } from '../domain/shop';
import { problemSchema } from '../platform/http/schemas';
import type { WebhookOptions } from '../vendors/paddle/verify-signature';
import { httpLimits } from './limits';

export interface ReportOptions {
  served: ServedVersions;
  visitorOf(request: FastifyRequest): string;
  onLoad?(report: LoadReport): void;
}

export interface FeatureOptions {
  /** From the server of the pages. Without it the API takes no reports from browsers. */
  reports?: ReportOptions;
  /** Ed25519 seeds in base64. The first signs licence tokens, and all are published. */
  signingKeys: string[];
  paddle: WebhookOptions;
  /** The shop folder's pages, by name. */
  pages?: ReadonlyMap<string, Required<TextPage>>;
  /** The store, and the secret that signs previews. Without them nobody releases over HTTP. */
  releases?: { store: ReleaseStore; secret: string; readOnly?: boolean };
}

/** Adds a feature's routes. Each gets a scope of its own for its hooks and body parsers. */
export type Routes = (app: FastifyInstance, shop: Shop, options: FeatureOptions) => void;

declare module 'fastify' {
  interface FastifyContextConfig {
    /**
     * A route for anyone checks its own secret, where it has one. A user is signed in, and a
     * customer's address is verified too. Whoever has the `ADMIN_TOKEN` is an owner, and owners pass
     * as support. A route for a team admits owners and the teams' tokens, and calls `requireModule`
     * for the module that it touches.
     */
    who?: 'anyone' | 'user' | 'customer' | 'team' | 'support' | 'owner';
    /**
     * A customer route acts on the account that the header `Aerodeck-Account` names, or else on the
     * caller's own. It is for that account's owner and admins, unless this opens it to `instructor`
     * too, or keeps it for the `owner`. A `personal` route ignores the header.
     */
    access?: 'instructor' | 'owner' | 'personal';
    /** A member of staff must have signed in within the last minutes. */
    fresh?: boolean;
  }
}

const securityFor: Record<string, FastifySchema['security']> = {
  user: [{ idToken: [] }],
  customer: [{ idToken: [] }],
  team: [{ adminToken: [] }, { teamToken: [] }, { owner: [] }],
  support: [{ adminToken: [] }, { owner: [] }, { support: [] }],
  owner: [{ adminToken: [] }, { owner: [] }],
};

type Parts<Params, Query, Body> = { Params: Params; Querystring: Query; Body: Body };

interface Route<Params, Query, Body, Answer>
  extends FastifySchema, Pick<RouteOptions, 'config' | 'bodyLimit' | 'serializerCompiler'> {
  who: NonNullable<FastifyContextConfig['who']>;
  access?: FastifyContextConfig['access'];
  fresh?: FastifyContextConfig['fresh'];
  params?: z.ZodType<Params>;
  querystring?: z.ZodType<Query>;
  body?: z.ZodType<Body>;
  /** The body of a 200. `response` describes other answers. */
  answer?: z.ZodType<Answer>;
  handler(
    request: FastifyRequest<Parts<Params, Query, Body>>,
    reply: FastifyReply,
  ): Promise<NoInfer<Answer>> | FastifyReply;
}

/** Adds a route, such as `GET /api/orders/:id`. Its schemas check it, type it and document it. */
export function route<Params, Query, Body, Answer>(
  app: FastifyInstance,
  operation: string,
  definition: Route<Params, Query, Body, Answer>,
): void {
  const {
    who,
    access,
    fresh,
    config,
    bodyLimit = httpLimits.bodyBytes,
    serializerCompiler,
    answer,
    handler,
    ...schema
  } = definition;
  const [method = '', url = ''] = operation.split(' ');
  const problems = { '4xx': problemSchema, '5xx': problemSchema };
  schema.response = { ...problems, ...(answer && { 200: answer }), ...(schema.response as object) };
  if (who !== 'anyone') schema.security = securityFor[who];
  const options = {
    method,
    url,
    bodyLimit,
    serializerCompiler,
    schema: { ...schema, ...(who === 'customer' && { 'x-access': access ?? 'admin' }) },
    config: { ...config, who, access, fresh },
  };
  app.route<Parts<Params, Query, Body>>({ ...options, handler });
}
