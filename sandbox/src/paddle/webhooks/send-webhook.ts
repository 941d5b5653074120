import { createHmac } from 'node:crypto';

const answerWithin = 5000;

/** Posts one signed webhook. Returns why it failed, or nothing when the shop accepted it. */
export async function sendWebhook(
  url: string,
  secret: string,
  payload: object,
  closing: AbortSignal,
): Promise<string | undefined> {
  const body = JSON.stringify(payload);
  const seconds = Math.floor(Date.now() / 1000);
  const signature = createHmac('sha256', secret).update(`${seconds}:${body}`).digest('hex');
  const request = new AbortController();
  const abort = (): void => request.abort();
  const timer = setTimeout(abort, answerWithin);
  closing.addEventListener('abort', abort);
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        'paddle-signature': `ts=${seconds};h1=${signature}`,
      },
      body,
      redirect: 'manual',
      signal: request.signal,
    });
    await response.arrayBuffer();
    return response.ok ? undefined : `The shop answered ${response.status}`;
  } catch {
    return request.signal.aborted ? 'The shop did not answer in time' : 'The shop was unreachable';
  } finally {
    clearTimeout(timer);
    closing.removeEventListener('abort', abort);
  }
}
