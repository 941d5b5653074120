import type { FastifyContextConfig } from 'fastify';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route is asked so often that only its failures are worth a line in the log. */
    routine?: boolean;
  }
}

export const routine: { config: FastifyContextConfig } = { config: { routine: true } };
