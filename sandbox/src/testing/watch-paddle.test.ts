import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { watchPaddle } from './watch-paddle';

const standIn = fileURLToPath(new URL('one-operation.yaml', import.meta.url));

test('a webhook that the SDK cannot parse is a problem', () => {
  const watch = watchPaddle();
  watch.webhook({ event_type: 'transaction.completed', data: {} });
  expect(watch.problems()).toEqual([expect.stringContaining('The SDK cannot parse')]);
});

test('with a description, a wrong parameter, request or reply is a problem', () => {
  const watch = watchPaddle(process.env.PADDLE_OPENAPI || standIn);
  const reply = { data: { id: 7 }, meta: { request_id: 'a' } };
  watch.call({ method: 'POST', url: '/customers?colour=red', body: {}, status: 201, reply });
  expect(watch.problems()).toEqual([
    'POST /customers has no parameter colour',
    expect.stringMatching(/request: .*email/),
    expect.stringMatching(/reply: .*id must be string/),
  ]);
});
