import { afterEach, expect, jest, test } from '@jest/globals';
import { callAdminApi } from './admin-api';
import { settingsSchema } from './settings/schema';

const AERODECK_TOKEN = 'aerodeck_of-a-team';

function callWith(SHOP_URL) {
  const sent = jest.spyOn(globalThis, 'fetch').mockResolvedValue(Response.json({}));
  return { sent, answer: callAdminApi(settingsSchema.parse({ AERODECK_TOKEN, SHOP_URL }), '/') };
}

afterEach(() => void jest.restoreAllMocks());

test.each(['https://shop.example', 'http://localhost:3000', 'http://127.0.0.1', 'http://[::1]'])(
  "a team's token is sent to %s",
  async (url) => {
    const { sent, answer } = callWith(url);
    await answer;
    expect(sent.mock.calls[0][1].headers.get('authorization')).toBe(`Bearer ${AERODECK_TOKEN}`);
  },
);

test.each([
  ['http://shop.example', 'Use https'],
  ['http://localhost.shop.example', 'Use https'],
  ['http://127.0.0.1.shop.example', 'Use https'],
  [undefined, 'Set SHOP_URL'],
])("a team's token is not sent to %s", async (url, advice) => {
  const { sent, answer } = callWith(url);
  await expect(answer).rejects.toThrow(advice);
  expect(sent).not.toHaveBeenCalled();
});
