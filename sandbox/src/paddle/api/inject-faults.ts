import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { requestsPerMinute, type Faults } from '../../faults';
import { Refusal } from '../../refusal';

const minute = 60_000;

// A gateway's page, not JSON: the SDK throws a SyntaxError on it, as it does in a real outage.
const badGateway = '<html><body><h1>502 Bad Gateway</h1></body></html>';

function tooManyRequests(reply: FastifyReply, seconds: number): Refusal {
  void reply.header('retry-after', Math.ceil(seconds));
  return new Refusal(429, 'too_many_requests', 'Too many requests. Wait, then try again.');
}

export function injectFaults(app: FastifyInstance, fault: Faults['paddle']): void {
  const unanswered = new WeakSet<FastifyRequest>();
  let recent: number[] = [];

  // The body has been read by now, so a slow request takes effect even if its sender gives up.
  app.addHook('preHandler', async (request, reply) => {
    const { mode, seconds } = await fault.meet();
    if (mode === 'down') return reply.code(502).type('text/html').send(badGateway);
    if (mode === 'busy') throw tooManyRequests(reply, seconds);
    if (mode === 'lost-reply') unanswered.add(request);
    if (mode === 'metered') {
      const now = Date.now();
      recent = recent.filter((time) => time > now - minute);
      const oldest = recent.at(-requestsPerMinute);
      if (oldest) throw tooManyRequests(reply, (oldest + minute - now) / 1000);
      recent.push(now);
    }
  });

  app.addHook('onSend', (request, reply, payload, done) => {
    if (!unanswered.has(request)) return done(null, payload);
    void reply.code(502).type('text/html');
    done(null, badGateway);
  });
}
