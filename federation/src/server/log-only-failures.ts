import type { FastifyContextConfig } from 'fastify';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route is asked so often that only its failures are worth a line in the log. */
    logOnlyFailures?: boolean;
  }
}

export const logOnlyFailures: { config: FastifyContextConfig } = {
  config: { logOnlyFailures: true },
};
