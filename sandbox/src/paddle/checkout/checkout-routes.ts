import type { FastifyError, FastifyPluginCallback } from 'fastify';
import { z } from 'zod';
import { browserScript } from '../../pages/browser-script';
import { html, type Html } from '../../pages/html';
import { htmlDocument } from '../../pages/layout';
import { toRefusal } from '../../refusal';
import type { ById } from '../api/answers';
import type { Billing } from '../billing/billing';
import { getTransaction } from '../billing/transactions';
import { checkoutState } from './checkout-data';
import { checkoutError, checkoutForm } from './checkout-page';
import { runCheckoutFrame, type FrameAnswer } from './frame.browser';
import { cardForm, pay, quote } from './pay';

const opening = z
  .object({ token: z.string(), environment: z.string(), email: z.string().max(200) })
  .partial();

export function checkoutRoutes(billing: Billing, clientToken: string): FastifyPluginCallback {
  function content(id: string, { token, environment, email }: z.infer<typeof opening>): Html {
    if (token !== clientToken || environment !== 'sandbox') {
      return checkoutError(
        'forbidden',
        "The page's Paddle token or environment is not this sandbox's.",
      );
    }
    const transaction = billing.transactions.get(id);
    if (!transaction) return checkoutError('not_found', 'This payment was not found.');
    if (transaction.status === 'completed') {
      return checkoutError('transaction_completed', 'This payment has been made already.');
    }
    if (transaction.status === 'canceled') {
      return checkoutError('transaction_canceled', 'This payment has been cancelled.');
    }
    return checkoutForm(billing, transaction, cardForm.parse({ email }));
  }

  return (app, _options, done) => {
    // A mistyped card is an ordinary answer. An error status would put a line in the console.
    app.setErrorHandler<FastifyError>((error, _request, reply) => {
      const { status, message, fields } = toRefusal(error);
      const answer: FrameAnswer = {
        outcome: 'refused',
        detail: message,
        field: fields?.[0]?.field,
      };
      return reply.code(status === 400 || status === 409 ? 200 : status).send(answer);
    });

    app.get('/checkout.js', (_request, reply) =>
      reply.type('text/javascript').send(browserScript(runCheckoutFrame)),
    );

    app.get<ById>('/checkout/:id', ({ params, query }, reply) => {
      const body = html`<div class="checkout">${content(params.id, opening.parse(query))}</div>`;
      return reply
        .type('text/html; charset=utf-8')
        .header('cache-control', 'no-store')
        .header('content-security-policy', "default-src 'self'; img-src data:")
        .send(htmlDocument({ title: 'Sandbox checkout', body, script: '/checkout.js' }));
    });

    app.post<ById>('/checkout/:id/quote', ({ params, body }): FrameAnswer => {
      const form = cardForm.parse(body);
      const quoted = quote(billing, getTransaction(billing, params.id), form);
      return { outcome: 'quoted', state: checkoutState(billing, quoted, form) };
    });

    app.post<ById>('/checkout/:id/pay', ({ params, body }): FrameAnswer => {
      const form = cardForm.parse(body);
      const tried = pay(billing, getTransaction(billing, params.id), form);
      const state = checkoutState(billing, quote(billing, tried, form), form);
      return { outcome: tried.status === 'completed' ? 'completed' : 'declined', state };
    });
    done();
  };
}
